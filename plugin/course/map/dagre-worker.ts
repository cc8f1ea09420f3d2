// Has dagre order and space the boxes of each layer. That can take a second, so it runs in a worker.
import dagreSource from '../../../node_modules/@dagrejs/dagre/dist/dagre.min.js' with { type: 'text' };
import { askWorker } from '../../ui/worker';

/** Each edge leads from a box to one in the next layer. */
export interface Boxes {
  widths: number[];
  edges: [from: number, to: number, weight: number][];
}

const SCRIPT = `
onmessage = ({ data: { widths, edges } }) => {
  const graph = new dagre.graphlib.Graph().setGraph({ nodesep: 0, edgesep: 0 });
  widths.forEach((width, box) => graph.setNode(String(box), { width, height: 1 }));
  for (const [from, to, weight] of edges) graph.setEdge(String(from), String(to), { weight });
  dagre.layout(graph);
  postMessage(widths.map((_, box) => graph.node(String(box)).x));
};`;

/** Gives the middle of each box, or undefined once `signal` has stopped the work. */
export function layOutWithDagre(boxes: Boxes, signal: AbortSignal): Promise<number[] | undefined> {
  return askWorker([dagreSource, SCRIPT], boxes, signal, 'The map could not be laid out.');
}
