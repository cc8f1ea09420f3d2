// The base class of a view of a base, and what it is given.
import { Component } from './events.js';

export class QueryController extends Component {
  constructor(app) {
    super();
    this.app = app;
  }
}

/** `data` and `config` are set only once the factory has returned. */
export class BasesView extends Component {
  constructor(controller) {
    super();
    this.app = controller.app;
  }
}
