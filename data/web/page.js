/* The page round rules.js: shows the painter's pictures, reads keys and pointers, and tells the
 * player what happens. Users' texts only ever go into textContent. */
'use strict';
/* global Game, KINDS, TICKS_A_SECOND, scale, minus, distance, lerp, nearest, endsFrom */

/**
 * @typedef {[number, number, number, number, number]} Sprite a picture's number; x, y, width, height
 * @typedef {ThingState & {looks: Sprite[], text: string}} Shown `looks` is at rest, and changed
 * @typedef {Maze & {name: string, message: string, outside: string, picture: Sprite,
 *                   tokens: Sprite[], resting: Sprite}} PageMaze
 * @type {{ending: string, mazes: PageMaze[], pictures: string[],
 *         words: Record<string, string>, kinds: Record<string, Record<string, string>>}}
 */
const data = JSON.parse(element('data').textContent || '');

/** A view that would make the token smaller than this, in pixels, follows it from close up. */
const LEAST_RADIUS = matchMedia('(pointer: coarse)').matches ? 8 : 5;
const CLOSE_UP_RADIUS = 13;
const TAP_MILLISECONDS = 300;
const NEWS_TICKS = 5 * TICKS_A_SECOND;
/** @type {Record<string, Vec>} */
const KEYS = {
  ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0],
  KeyW: [0, -1], KeyS: [0, 1], KeyA: [-1, 0], KeyD: [1, 0],
};

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id @param {string} text */
function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

const canvas = /** @type {HTMLCanvasElement} */ (element('maze'));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
const chooser = /** @type {HTMLSelectElement} */ (element('mazes'));
const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
/** @type {HTMLImageElement[]} */
const images = [];
const explained = new Set();
const held = new Set();
const tapped = new Set();

let number = 0;
let game = new Game(data.mazes[0], hear);
let camera = { origin: /** @type {Vec} */ ([0, 0]), zoom: 1 };
let [frame, lastTime, due, newsUntil, pressedAt] = [0, 0, 0, 0, 0];
let acting = false;
/**
 * Where the mouse or finger is held, in the canvas.
 * @type {Vec | null}
 */
let pointer = null;
/**
 * What a tap asked for.
 * @type {{place: Vec, thing?: ThingState, least: number, stalled: number} | null}
 */
let errand = null;

const maze = () => data.mazes[number];
const things = () => /** @type {Shown[]} */ (game.things);
/** @type {(point: Vec) => Vec} */
const toWorld = (point) => scale(minus(point, camera.origin), 1 / camera.zoom);

/** @param {string} text */
function say(text) {
  write('news', text);
  newsUntil = game.ticks + NEWS_TICKS;
}

/** @param {string} event @param {ThingState} thing */
function hear(event, thing) {
  if (event === 'collected') showPocket();
  else say(event === 'read' ? /** @type {Shown} */ (thing).text : data.kinds[thing.kind][event]);
}

function explain() {
  if (game.ticks < newsUntil - NEWS_TICKS / 2) return;
  const met = things().find((thing) => !explained.has(thing.kind) && data.kinds[thing.kind].explanation &&
    !(thing.kind === 'door' && thing.opened) && nearest(game.position, thing.a, thing.pair ? thing.a : thing.b).square <
    (3 * game.radius + thing.radius) ** 2);
  if (met) {
    explained.add(met.kind);
    say(data.kinds[met.kind].explanation);
  } else if (game.ticks >= newsUntil) {
    write('news', data.words.advice);
  }
}

function showPocket() {
  const gems = things().filter((thing) => thing.kind === 'gem');
  const keys = things().filter((thing, i, all) => thing.kind === 'key' && (game.keys & (1 << thing.hue)) &&
    all.findIndex((other) => other.kind === 'key' && other.hue === thing.hue) === i);
  const icons = [...keys, ...gems.slice(0, 1)].map((thing) =>
    Object.assign(new Image(), { src: data.pictures[thing.looks[0][0]], alt: thing.text }));
  element('pocket').replaceChildren(...icons, gems.length > 0 ? `${game.gems}/${gems.length}` : '');
}

function letGo() {
  held.clear();
  pointer = errand = null;
}

/** @param {number} chosen */
function begin(chosen) {
  number = chooser.selectedIndex = chosen;
  game = new Game(maze(), hear);
  pointer = errand = null;
  tapped.clear();
  due = newsUntil = 0;
  element('finish').hidden = true;
  write('name', maze().name);
  write('news', data.words.advice);
  showPocket();
  canvas.focus();
  wake();
}

function finish() {
  const last = number === data.mazes.length - 1;
  letGo();
  const hundredths = Math.floor(((game.ticks % TICKS_A_SECOND) * 100) / TICKS_A_SECOND);
  write('time', `${clockText().replace(/^00:0?/, '')}.${String(hundredths).padStart(2, '0')}`);
  write('message', [maze().message, last ? data.ending : ''].filter(Boolean).join('\n\n'));
  element('next').hidden = last;
  element('finish').hidden = false;
  element(last ? 'again' : 'next').focus();
}

function clockText() {
  const seconds = Math.floor(game.ticks / TICKS_A_SECOND);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((n) => String(Math.floor(n)).padStart(2, '0')).join(':');
}

/** @returns {Input} */
function runErrand() {
  if (!errand) return {};
  const { place, thing } = errand;
  const left = distance(game.position, place);
  errand.stalled = left < errand.least - game.radius / 100 ? 0 : errand.stalled + 1;
  if (errand.stalled === 0) errand.least = left;
  const button = Boolean(thing) && game.target() === thing && (left < game.radius / 3 || errand.stalled > 0);
  if (button || game.isAway() || errand.stalled > TICKS_A_SECOND / (game.grip > 0 ? 1 : 4)) errand = null;
  return errand ? { place } : { button };
}

/** @returns {Input} */
function readInput() {
  const pressed = [...new Set([...held, ...tapped])].map((code) => KEYS[code]);
  const [x, y] = [0, 1].map((axis) => Math.sign(pressed.reduce((sum, key) => sum + key[axis], 0)));
  const button = acting && !game.button;
  acting = acting && !button;
  tapped.clear();
  if (x || y) return { way: [x, y], button };
  return pointer ? { place: toWorld(pointer), button } : { button, ...runErrand() };
}

/** @param {Sprite} sprite @param {Vec} offset */
function draw([picture, x, y, width, height], offset = [0, 0]) {
  if (!images[picture]) images[picture] = Object.assign(new Image(), { onload: wake, src: data.pictures[picture] });
  if (images[picture].complete) context.drawImage(images[picture], x + offset[0], y + offset[1], width, height);
}

/** @param {Vec} token */
function aim(token) {
  const view = [canvas.clientWidth, canvas.clientHeight];
  const [, ...box] = maze().picture;
  const whole = Math.min(view[0] / box[2], view[1] / box[3]);
  const zoom = whole * game.radius < LEAST_RADIUS ? CLOSE_UP_RADIUS / game.radius : whole;
  const [x, y] = view.map((room, axis) => {
    const spare = room - box[axis + 2] * zoom;
    const following = room / 2 - (token[axis] - box[axis]) * zoom;
    return (spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, following))) - box[axis] * zoom;
  });
  camera = { origin: [x, y], zoom };
}

function paint() {
  const token = game.won ? game.position : lerp(game.previous, game.position, due);
  const density = devicePixelRatio;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  aim(token);
  context.resetTransform();
  context.fillStyle = maze().outside;
  context.fillRect(0, 0, width, height);
  context.setTransform(camera.zoom * density, 0, 0, camera.zoom * density, ...scale(camera.origin, density));
  context.imageSmoothingQuality = 'high';
  draw(maze().picture);
  for (const thing of things().filter(({ looks, gone }) => looks.length > 0 && !gone)) {
    const hovers = !calm && game.started && (thing.kind === 'gem' || thing.kind === 'key');
    draw(thing.looks[Number(thing.opened !== thing.open || thing === game.checkpoint)],
      [0, hovers ? (Math.sin(game.ticks / 30 + thing.a[0]) * game.radius) / 10 : 0]);
  }
  const { tokens, resting } = maze();
  const turn = Math.round((Math.atan2(game.facing[1], game.facing[0]) / (2 * Math.PI) + 1) * tokens.length);
  /* Drawing them unseen has the browser decode them before they are needed. */
  context.globalAlpha = 0;
  if (!game.started) [...tokens, ...things().flatMap(({ looks }) => looks)].forEach((sprite) => draw(sprite));
  context.globalAlpha = game.isAway() ? 0.3 : 1;
  draw(game.won || !game.started ? resting : tokens[turn % tokens.length], token);
  context.globalAlpha = 1;
}

/** @param {number} time */
function runFrame(time) {
  /* A hidden tab gets no frames, and so is paused. */
  due += Math.min(0.25, Math.max(0, time - lastTime) / 1000) * TICKS_A_SECOND;
  lastTime = time;
  for (; due >= 1; due--) {
    const hadWon = game.won;
    game.tick(readInput());
    if (game.won && !hadWon) finish();
  }
  if (game.started) explain();
  write('clock', clockText());
  element('use').hidden = game.won || !game.target();
  paint();
  const wanted = game.started || held.size > 0 || tapped.size > 0 || pointer || errand || acting;
  frame = wanted && !game.won ? requestAnimationFrame(runFrame) : 0;
}

function wake() {
  if (frame) return;
  lastTime = performance.now();
  frame = requestAnimationFrame(runFrame);
}

/**
 * R goes by its letter, or by its place on a layout of another script. Where it steers, it takes Shift.
 * @param {KeyboardEvent} event
 */
function startsOver(event) {
  const isR = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() === 'r' : event.code === 'KeyR';
  return isR && (!(event.code in KEYS) || (event.shiftKey && !event.repeat));
}

addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey || event.target === chooser) return;
  if (startsOver(event)) {
    begin(number);
  } else if (event.code in KEYS) {
    held.add(event.code);
    tapped.add(event.code);
    errand = null;
  } else if (event.key === ' ' || event.key === 'Enter') {
    /* Elsewhere they press buttons, but not by repeating. */
    if (event.target !== canvas && !event.repeat) return;
    acting = acting || !event.repeat;
  } else {
    return;
  }
  event.preventDefault();
  wake();
});
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', letGo);
addEventListener('resize', wake);

canvas.addEventListener('pointerdown', (event) => {
  canvas.setPointerCapture(event.pointerId);
  pointer = [event.offsetX, event.offsetY];
  pressedAt = event.timeStamp;
  errand = null;
  wake();
});
canvas.addEventListener('pointermove', (event) => {
  if (pointer) pointer = [event.offsetX, event.offsetY];
});
canvas.addEventListener('pointercancel', letGo);
canvas.addEventListener('pointerup', (event) => {
  if (pointer && event.timeStamp - pressedAt < TAP_MILLISECONDS) {
    const place = toWorld(pointer);
    const thing = game.things.find((other) => KINDS[other.kind].use &&
      distance(place, endsFrom(other, place)[0]) < Math.max(1.2 * game.radius, 16 / camera.zoom));
    errand = { place: thing ? endsFrom(thing, place)[0] : place, thing, least: Infinity, stalled: 0 };
  }
  pointer = null;
  wake();
});

element('use').addEventListener('click', () => {
  acting = true;
  canvas.focus();
  wake();
});
element('restart').addEventListener('click', () => begin(number));
element('again').addEventListener('click', () => begin(number));
element('next').addEventListener('click', () => begin(number + 1));
chooser.addEventListener('change', () => begin(chooser.selectedIndex));

document.documentElement.lang = data.words.language;
for (const id of ['restart', 'use', 'again', 'next', 'heading']) write(id, data.words[id]);
for (const id of ['maze', 'mazes']) element(id).setAttribute('aria-label', data.words[id]);
chooser.append(...data.mazes.map(({ name }, i) => new Option(`${i + 1}. ${name}`)));
chooser.hidden = data.mazes.length === 1;
element('name').hidden = !chooser.hidden;
begin(0);
