// Pages that the command has made, in a real browser. The parts share one browser, and the pages that they make.
import './page/basics.js';
import './page/events.js';
import './page/plots.js';
import './page/address.js';
import './page/controls.js';
import './page/two-replays.js';
import './page/picture.js';
