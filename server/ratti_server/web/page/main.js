// Runs a visit: says hello, and hands what the server sends to the part of the page that shows it.

import { Connection } from "./connection.js";
import { offerToCopy } from "./copying.js";
import { showDoorstep } from "./doorstep.js";
import { element, showOnly } from "./elements.js";
import { interpret } from "./escapes.js";
import { AppScreen } from "./screen.js";
import { Transcript } from "./transcript.js";
import { StayingAwake } from "./wake-lock.js";

/** @import {Message} from "./connection.js" */
/** @import {Answers} from "./doorstep.js" */

const TEXT = "text";
const LOBBY = "lobby";
const BUZZ_MILLISECONDS = 150;
const ownTitle = document.title;
const wantsText = wordsOfPath()[0] === TEXT;
/** @type {Answers | undefined} */
let answers;

const connection = new Connection({ opened: sayHello, frame: showFrame, message: obey, lost: showLoss });
const appScreen = new AppScreen(connection);
const transcript = new Transcript((line) => connection.sendBytes(line));
const stayingAwake = new StayingAwake();
const alerts = {
  title: (/** @type {string} */ title) => {
    document.title = title || ownTitle;
  },
  bell: () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(BUZZ_MILLISECONDS),
  copy: offerToCopy,
};

/** Reads the command from the address, where a reload finds it too. */
function wordsOfPath() {
  const unescaped = new URLSearchParams(`path=${location.pathname}`).get("path") ?? ""; // it never throws
  return unescaped.split("/").filter(Boolean);
}

/**
 * Makes the address and the links between the two modes lead to a command.
 * @param {string[]} words
 */
function setPlace(words) {
  const path = words.filter((word, index) => index || word !== TEXT).map((word) => encodeURIComponent(word));
  const [onScreen, inText] = [`/${path.join("/")}`, `/${[TEXT, ...path].join("/")}`];
  history.replaceState(null, "", wantsText ? inText : onScreen);
  element("to-screen", HTMLAnchorElement).href = onScreen;
  element("to-screen", HTMLElement).hidden = !wantsText; // otherwise it is the account's setting
  element("not-now", HTMLAnchorElement).href = wantsText ? `/${TEXT}/${LOBBY}` : `/${LOBBY}`;
  element("not-now", HTMLElement).hidden = (path[0] ?? LOBBY) === LOBBY;
  for (const link of document.querySelectorAll(".to-text")) link.setAttribute("href", inText);
}

function sayHello() {
  appScreen.measure();
  const command = wordsOfPath().join(" ");
  connection.send({ type: "hello", command, touch: appScreen.touch, ...appScreen.size, ...answers });
  answers = undefined; // a press counts once
  appScreen.controls.clear();
}

/** @param {string} frame */
function showFrame(frame) {
  interpret(frame, transcript.isShowing ? transcript : appScreen.cells, alerts);
  appScreen.paintSoon();
}

/** @param {Message} message */
function obey(message) {
  switch (message.type) {
    case "mode":
      showStatus(undefined);
      (message.text ? transcript : appScreen).show();
      break;
    case "controls":
      appScreen.controls.show(message);
      break;
    case "place":
      setPlace(message.command.split(" ").filter(Boolean));
      break;
    case "awake":
      stayingAwake.want(message.on);
      break;
    case "doorstep":
      stop();
      showDoorstep(message, (given) => {
        answers = given;
        start();
      });
      break;
    case "end":
      if (message.again) element("why", HTMLElement).textContent = message.message;
      else showEnding(message.message);
      break;
  }
}

/** @param {"connecting" | "reconnecting" | undefined} status */
function showStatus(status) {
  for (const id of ["connecting", "reconnecting"]) element(id, HTMLElement).hidden = id !== status;
  element("screen", HTMLElement).inert = status !== undefined;
  if (!status) element("why", HTMLElement).textContent = "";
}

function showLoss() {
  showStatus("reconnecting");
}

/** @param {string} lastWords */
function showEnding(lastWords) {
  stop();
  element("last-words", HTMLElement).textContent = lastWords;
  if (transcript.isShowing) showOnly("transcript", "ending");
  else showOnly("ending");
  element("come-back", HTMLElement).focus();
}

function start() {
  showStatus("connecting");
  connection.open();
}

function stop() {
  connection.close();
  stayingAwake.want(false);
  showStatus(undefined);
  document.title = ownTitle;
}

element("come-back", HTMLElement).onclick = start;
setPlace(wordsOfPath());
start();
