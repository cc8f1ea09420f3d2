// Members that Obsidian's classes have but its typings do not. A subclass that takes such a name breaks the app.
// The names are those of the community's `obsidian-typings` for 1.13.7, less those that the stand-in uses itself.
const MEMBERS = {
  Component: '_children _events _loaded registerScopeEvent',
  Plugin: `_lastDataModifiedTime _userDisabled onConfigFileChange settingTab _onConfigFileChange getModifiedTime
    loadCSS registerCodeMirror registerGlobalFunc registerInstanceFunc`,
  View: `closeable close open getSideTooltipPlacement handleCopy handleCut handlePaste onHeaderMenu onTabMenu
    backButtonEl canDropAnywhere forwardButtonEl headerEl iconEl leftSidebarToggleEl moreOptionsButtonEl
    titleContainerEl titleParentEl handleDrop onGroupChange onMoreOptions onMoreOptionsMenu updateNavButtons`,
  Modal: `bgEl bgOpacity dimBackground hasInitialInputFocus headerEl selection shouldAnimate win doc animateClose
    animateOpen getRootEl onClickOutside onEscapeKey onWindowClose setBackgroundOpacity setDimBackground`,
  SuggestModal:
    'chooser clearButtonEl ctaEl instructionsEl isOpen onInput onSelectedChange updateSuggestions',
  SettingTab: `id installedPluginsEl name navEl plugin renderedItems setting getControlBinding
    getDefinitionForElement getElementForDefinition renderTab`,
};

/** A page error, which fails the test. */
export function reportShadowing(instance, base) {
  for (const name of MEMBERS[base].split(/\s+/))
    if (name in instance) reportError(new Error(`"${name}" shadows a private member of Obsidian's ${base}.`));
}
