// The play page, in a real browser. Run scripts/play --build-only first. The parts share one browser and one server.
import './play/examples.js';
import './play/hud.js';
import './play/menu.js';
import './play/own-scenes.js';
