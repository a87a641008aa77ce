import { setUpBoard } from "./board.js";
import { setUpHeader } from "./header.js";
import { setUpKeyboard } from "./keyboard.js";
import { setUpNote } from "./note.js";
import { resume, setUpOpening } from "./opening.js";
import { setUpPlay } from "./play.js";
import { update } from "./state.js";
import { setUpWalk } from "./walk.js";

setUpBoard();
setUpNote();
setUpPlay();
setUpWalk();
setUpOpening();
setUpHeader();
update({});
await resume();
document.body.removeAttribute("aria-busy");
setUpKeyboard();
