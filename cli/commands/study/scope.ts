// How a command's help describes a topic.
export const TOPIC = 'an id, a path, a [[link]] or part of a title';
