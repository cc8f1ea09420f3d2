// How this run of the stand-in was set up. `?layout=dark` in the address overrides the layout.
export const setup = await (await fetch('setup.json')).json();
setup.layout = new URLSearchParams(location.search).get('layout') ?? setup.layout;

export const { switches } = setup;
export const isPhone = setup.layout === 'phone';
export const isMobile = isPhone || setup.layout === 'tablet';
