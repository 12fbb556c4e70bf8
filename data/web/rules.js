/* The rules of the game, for a page that plays without Pentamaze. They follow src/game, src/things
 * and src/geometry/sweep.c sum for sum; tests/web holds the two to the same runs. No DOM here. */
'use strict';
/* exported Game, KINDS, TICKS_A_SECOND */

/**
 * @typedef {[number, number]} Vec
 * @typedef {{a: Vec, b: Vec, half: number}} Obstacle
 * @typedef {{time: number, normal: Vec}} Impact
 * @typedef {{end: Vec, path: Vec[], tries: Vec[], bumped: boolean}} Motion
 * @typedef {{way?: Vec | null, place?: Vec | null, button?: boolean}} Input
 * @typedef {{kind: string, a: Vec, b: Vec, radius: number, hue: number, open: boolean,
 *            pair: boolean, solid: boolean, half: number}} Thing
 * @typedef {Thing & {gone: boolean, opened: boolean}} ThingState
 * @typedef {{width: number, height: number, radius: number, wallWidth: number, start: Vec,
 *            goals: Vec[], walls: number[], things: Thing[]}} Maze
 */

const TICKS_A_SECOND = 120;
const TOUCH = 1e-7;

/** @type {(a: Vec, b: Vec) => Vec} */
const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a: Vec, k: number) => Vec} */
const scale = (a, k) => [a[0] * k, a[1] * k];
/** @type {(a: Vec, b: Vec, k: number) => Vec} */
const advance = (a, b, k) => [a[0] + b[0] * k, a[1] + b[1] * k];
/** @type {(a: Vec, b: Vec, k: number) => Vec} */
const lerp = (a, b, k) => advance(a, minus(b, a), k);
/** @type {(a: Vec, b: Vec) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
/** @type {(a: Vec) => number} */
const size = (a) => Math.sqrt(dot(a, a));
/** @type {(a: Vec, b: Vec) => number} */
const distance = (a, b) => size(minus(b, a));
/** @type {(a: Vec) => Vec} */
const unit = (a) => (size(a) > 0 ? [a[0] / size(a), a[1] / size(a)] : [0, 0]);
/** @type {(a: Vec) => Vec} */
const across = (a) => [-a[1], a[0]];

/**
 * The point of a…b that is nearest to `p`.
 * @param {Vec} p @param {Vec} a @param {Vec} b
 */
function nearest(p, a, b) {
  const along = minus(b, a);
  const free = dot(along, along) > 0 ? dot(minus(p, a), along) / dot(along, along) : 0;
  const t = Math.min(1, Math.max(0, free));
  const off = minus(p, t === 1 ? b : advance(a, along, t));
  return { t, free, off, square: dot(off, off) };
}

/**
 * The distance between two segments.
 * @param {Vec} p @param {Vec} q @param {Vec} a @param {Vec} b
 */
function gap(p, q, a, b) {
  const [sideP, sideQ] = [p, q].map((end) => dot(across(minus(b, a)), minus(end, a)));
  const crossing = sideP * sideQ < 0 && nearest(lerp(p, q, sideP / (sideP - sideQ)), a, b);
  if (crossing && crossing.t === crossing.free) return 0;
  const ends = [nearest(p, a, b), nearest(q, a, b), nearest(a, p, q), nearest(b, p, q)];
  return Math.sqrt(Math.min(...ends.map((end) => end.square)));
}

/** @param {Vec} centre @param {Vec} move @param {number} reach @param {Obstacle} wall */
function contactTime(centre, move, reach, { a, b }) {
  if (nearest(centre, a, b).square <= reach * reach) return 0;
  let time = Infinity;
  for (const end of [a, b]) {
    const { free } = nearest(minus(end, centre), [0, 0], move);
    const miss = minus(scale(move, free), minus(end, centre));
    if (free > 0 && dot(miss, miss) <= reach * reach) {
      time = Math.min(time, free - Math.sqrt((reach * reach - dot(miss, miss)) / dot(move, move)));
    }
  }
  const normal = unit(across(minus(b, a)));
  const height = dot(minus(centre, a), normal);
  const descent = height > 0 ? -dot(move, normal) : dot(move, normal);
  const t = Math.max(0, (Math.abs(height) - reach) / descent);
  if (descent > 0 && t < time && t <= 1) {
    const foot = nearest(advance(centre, move, t), a, b);
    if (foot.t === foot.free) time = t;
  }
  return time <= 1 ? Math.max(time, 0) : 0;
}

/**
 * Where a moving circle first runs into an obstacle. Grazing it or leaving it is no hit.
 * @param {Vec} centre @param {Vec} move @param {number} radius @param {Obstacle} wall
 * @returns {Impact | null}
 */
function sweep(centre, move, radius, wall) {
  const reach = radius + wall.half;
  const pass = gap(centre, advance(centre, move, 1), wall.a, wall.b);
  if (pass >= reach - TOUCH) return null;
  const time = contactTime(centre, move, reach, wall);
  const foot = nearest(advance(centre, move, time), wall.a, wall.b);
  const side = across(minus(wall.b, wall.a));
  const away = unit(foot.t > 0 && foot.t < 1 ? scale(side, dot(foot.off, side)) : foot.off);
  const normal = size(away) > 0 ? away : unit(scale(move, -1));
  if (time > 0 || dot(move, normal) < 0) return { time, normal };
  const before = Math.sqrt(foot.square);
  return pass >= before - (before < reach - 2 * TOUCH ? TOUCH / 16 : 0) ? null : { time, normal };
}

/** A maze's walls and edges, sorted into squares so that only the near ones are looked at. */
class Walls {
  /** @param {Maze} maze */
  constructor({ width, height, radius, wallWidth, walls }) {
    this.side = 8 * radius + wallWidth;
    /** @type {Map<string, Obstacle[]>} */
    this.squares = new Map();
    for (let i = 0; i < walls.length; i += 4) {
      this.add({ a: [walls[i], walls[i + 1]], b: [walls[i + 2], walls[i + 3]], half: wallWidth / 2 });
    }
    /** @type {Vec[]} */
    const corners = [[0, 0], [width, 0], [width, height], [0, height]];
    corners.forEach((a, i) => this.add({ a, b: corners[(i + 1) % 4], half: 0 }));
  }

  /** @param {Vec} place */
  key(place) {
    return `${Math.floor(place[0] / this.side)},${Math.floor(place[1] / this.side)}`;
  }

  /**
   * It goes into the squares round it too.
   * @param {Obstacle} wall
   */
  add(wall) {
    const steps = Math.ceil((2 * distance(wall.a, wall.b)) / this.side) || 1;
    for (let step = 0; step <= steps; step++) {
      const place = lerp(wall.a, wall.b, step / steps);
      for (let i = 0; i < 9; i++) {
        const key = this.key(advance(place, [(i % 3) - 1, Math.floor(i / 3) - 1], this.side));
        const square = this.squares.get(key) || [];
        if (square[square.length - 1] !== wall) square.push(wall);
        this.squares.set(key, square);
      }
    }
  }

  /**
   * All that are within some five token radii, and maybe more.
   * @param {Vec} place
   */
  near(place) {
    return this.squares.get(this.key(place)) || [];
  }
}

/** @type {(thing: ThingState) => boolean} */
const inTheWay = (thing) => thing.solid && !thing.opened;
/**
 * A pair's nearer end first.
 * @type {(thing: ThingState, place: Vec) => Vec[]}
 */
const endsFrom = ({ pair, a, b }, place) => (pair && distance(place, b) < distance(place, a) ? [b, a] : [a, b]);

/**
 * What each kind does when it is touched, when it is used, and at every tick.
 * @typedef {(game: Game, thing: ThingState) => void} Rule
 * @type {Record<string, {touch?: Rule, use?: Rule, tick?: Rule}>}
 */
const KINDS = {
  gem: { touch(game, gem) { gem.gone = true; game.gems++; game.report('collected', gem); } },
  key: { touch(game, key) { key.gone = true; game.keys |= 1 << key.hue; game.report('collected', key); } },
  door: { tick(game, door) { door.opened = (game.keys & (1 << door.hue)) !== 0; } },
  gate: { tick(game, gate) { gate.opened = gate.open !== game.isFlipped(gate); } },
  switch: {
    tick(game, lever) { lever.opened = game.isFlipped(lever); },
    use(game, lever) {
      const traps = game.things.some((gate) => gate.kind === 'gate' && gate.hue === lever.hue && gate.opened &&
        gap(game.position, lever.a, gate.a, gate.b) < game.radius + gate.half - TOUCH);
      if (traps) game.report('refused', lever);
      else game.flips ^= 1 << lever.hue;
    },
  },
  teleporter: { use(game, pads) { game.setOut(pads, (far) => game.put(far)); } },
  tunnel: {
    use(game, tunnel) { game.setOut(tunnel, (far) => game.goBeneath(far)); },
    touch(game, tunnel) {
      const [near, far] = endsFrom(tunnel, game.position);
      if (game.pressing && game.speed > 0 && !game.isAway() && dot(game.facing, unit(minus(far, near))) > 0.7 &&
          game.hasRoom(far)) game.setOut(tunnel, () => game.goBeneath(far));
    },
  },
  lava: {
    touch(game, lava) {
      if (game.isAway()) return;
      game.awayUntil = game.ticks + 84;
      game.report('setback', lava);
    },
  },
  checkpoint: { touch(game, point) { game.checkpoint = point; game.checkpointFlips = game.flips; } },
  bumper: {
    touch(game, bumper) {
      const outwards = unit(minus(game.position, bumper.a));
      const into = Math.min(0, dot(game.bumpMove, outwards));
      game.velocity = scale(unit(into < 0 ? advance(game.bumpMove, outwards, -2 * into) : outwards), 1.9 * game.topSpeed);
      game.reelingUntil = game.ticks + 26;
      game.slip(1 / 14);
    },
  },
  ice: { touch(game) { game.slip(1 / 50); } },
  sign: { touch(game, sign) { game.report('read', sign); } },
  character: { touch(game, character) { game.report('read', character); } },
};

class Game {
  /** @param {Maze} maze @param {(event: string, thing: ThingState) => void} report */
  constructor(maze, report) {
    this.maze = maze;
    this.report = report;
    this.radius = maze.radius;
    this.topSpeed = maze.radius * (16 / TICKS_A_SECOND);
    this.walls = new Walls(maze);
    /** @type {ThingState[]} */
    this.things = maze.things.map((thing) => ({ ...thing, gone: false, opened: thing.open }));
    this.position = this.previous = maze.start;
    /** @type {Vec} */
    this.facing = [0, -1];
    /** @type {Vec} */
    this.velocity = [0, 0];
    this.bumpMove = this.velocity;
    this.started = this.won = this.pressing = this.button = false;
    this.ticks = this.speed = this.grip = this.reelingUntil = this.awayUntil = 0;
    this.gems = this.keys = this.flips = this.checkpointFlips = 0;
    /** @type {ThingState | null} */
    this.checkpoint = null;
    this.passage = { from: maze.start, to: maze.start, since: 0, until: 0 };
  }

  /** @param {Thing} thing */
  isFlipped(thing) { return (this.flips & (1 << thing.hue)) !== 0; }

  isAway() { return this.ticks < this.awayUntil || this.ticks < this.passage.until; }

  /** @param {number} grip */
  slip(grip) { this.grip = this.grip > 0 ? Math.min(this.grip, grip) : grip; }

  /** @param {Vec} place */
  put(place) {
    this.speed = this.grip = this.reelingUntil = 0;
    this.velocity = [0, 0];
    this.pressing = false;
    this.position = this.previous = place;
  }

  /** @param {Vec} to */
  goBeneath(to) {
    const ticks = Math.min(TICKS_A_SECOND, Math.max(24, distance(this.position, to) / (2 * this.topSpeed)));
    this.passage = { from: this.position, to, since: this.ticks, until: this.ticks + Math.floor(ticks) };
  }

  /** @param {ThingState} pair @param {(far: Vec) => void} go */
  setOut(pair, go) {
    const ends = endsFrom(pair, this.position);
    if (ends.every((end) => this.hasRoom(end))) go(ends[1]);
    else this.report('refused', pair);
  }

  /** @param {Vec} place @param {Obstacle[]} obstacles */
  clearance(place, obstacles) {
    return Math.min(this.radius, ...obstacles.map(({ a, b, half }) => Math.sqrt(nearest(place, a, b).square) - half));
  }

  /** @param {Vec} place */
  hasRoom(place) {
    return place[0] >= 0 && place[0] <= this.maze.width && place[1] >= 0 && place[1] <= this.maze.height &&
      this.clearance(place, [...this.walls.near(place), ...this.things.filter(inTheWay)]) >= this.radius - TOUCH;
  }

  /** @param {Vec} from @param {Vec} place */
  reaches(from, place) {
    return distance(from, place) <= this.radius &&
      ![...this.walls.near(from), ...this.things.filter((thing) => inTheWay(thing) && thing.kind !== 'character')]
        .some((wall) => sweep(from, minus(place, from), this.radius, wall));
  }

  /** @param {Motion} motion @param {Vec} place */
  passes({ path, end }, place) {
    return this.reaches(end, place) || path.slice(1).some((to, i) =>
      this.reaches(lerp(path[i], to, nearest(place, path[i], to).t), place));
  }

  /**
   * Up to the first obstacle, then along it.
   * @param {Vec} centre @param {Vec} move @param {Obstacle[]} bodies
   */
  slide(centre, move, bodies = []) {
    /** @type {Motion} */
    const motion = { end: centre, path: [centre], tries: [], bumped: false };
    const walls = this.walls.near(centre);
    let [wanted, attempt, lastNormal] = [move, move, scale(move, 0)];
    for (let slide = 0; slide < 6 && size(attempt) > TOUCH / 4; slide++) {
      let first = null;
      for (const wall of [...walls, ...bodies]) {
        const impact = sweep(motion.end, attempt, this.radius, wall);
        if (impact && (!first || impact.time < first.time)) first = impact;
      }
      motion.tries.push(attempt);
      motion.path.push(motion.end = advance(motion.end, attempt, first ? first.time : 1));
      if (!first) break;
      motion.bumped = true;
      wanted = scale(wanted, 1 - first.time);
      attempt = advance(wanted, first.normal, -dot(wanted, first.normal));
      if (dot(attempt, lastNormal) < -TOUCH || dot(wanted, first.normal) > 0) break;
      lastNormal = first.normal;
      const sunk = first.time === 0 ? this.radius - this.clearance(motion.end, walls) : 0;
      if (sunk > TOUCH / 2) attempt = advance(attempt, first.normal, Math.min(sunk, TOUCH));
    }
    return motion;
  }

  /** The way aside to a corridor that the token is nearly lined up with. */
  sideOpening() {
    for (let look = 2; look < 22; look++) {
      const aside = scale(across(this.facing), ((look % 2 ? -1 : 1) * 1.25 * this.radius * (look >> 1)) / 10);
      const beside = this.slide(this.position, aside).end;
      const end = this.slide(beside, scale(this.facing, 1.5 * this.radius)).end;
      if (dot(minus(end, beside), this.facing) > (1.5 * this.radius * 2) / 3) return aside;
    }
    return null;
  }

  /** @param {Vec} move @param {boolean} seekOpening */
  travel(move, seekOpening) {
    const bodies = this.things.filter((thing) => inTheWay(thing) &&
      Math.sqrt(nearest(this.position, thing.a, thing.b).square) <= this.radius + size(move) + thing.half + TOUCH);
    const motion = this.slide(this.position, move, bodies);
    if (motion.bumped) this.bumpMove = move;
    const heldUp = motion.bumped && dot(minus(motion.end, this.position), move) < dot(move, move) / 4;
    const aside = heldUp && seekOpening && bodies.length === 0 && this.sideOpening();
    return aside ? this.slide(this.position, scale(unit(advance(unit(aside), this.facing, 0.5)), size(move))) : motion;
  }

  /** @param {Input} input @returns {Motion} */
  steer({ way: direction, place }) {
    const way = place ? minus(place, this.position) : direction || [0, 0];
    const length = size(way);
    if (length > 0) this.facing = unit(way);
    if (this.grip === 0) {
      this.speed = length > 0 ? Math.min(this.topSpeed, this.speed + this.topSpeed / 10) : 0;
      return this.travel(place && length <= this.speed ? way : scale(this.facing, this.speed), !place);
    }
    const most = this.grip * this.topSpeed * (length > 0 || place ? 1 : 0.4);
    const speed = place ? Math.min(this.topSpeed, length, 0.8 * Math.sqrt(2 * most * length)) : this.topSpeed;
    const change = minus(scale(unit(way), speed), this.velocity);
    const move = advance(this.velocity, size(change) > most ? scale(unit(change), most) : change, 1);
    this.speed = length > 0 ? Math.min(size(move), this.topSpeed) : 0;
    return this.travel(move, false);
  }

  /** @param {Motion} motion @param {ThingState} thing */
  touches(motion, thing) {
    const { path, tries, end } = motion;
    if (thing.kind === 'ice') return distance(end, thing.a) <= thing.radius;
    if (!thing.solid) return this.passes(motion, endsFrom(thing, end)[0]);
    return motion.bumped && tries.some((attempt, i) => {
      const impact = sweep(path[i], attempt, this.radius, thing);
      return impact && impact.time * size(attempt) <= distance(path[i], path[i + 1]) + TOUCH;
    });
  }

  /** @param {Input} input */
  move(input) {
    const slid = this.grip > 0;
    const motion = this.steer(input);
    this.velocity = minus(motion.end, this.position);
    this.position = motion.end;
    this.grip = this.ticks < this.reelingUntil ? 1 / 14 : 0;
    this.pressing = motion.bumped;
    for (const thing of this.things) {
      const { touch } = KINDS[thing.kind];
      if (touch && !thing.gone && this.touches(motion, thing)) touch(this, thing);
    }
    this.won = !this.isAway() &&
      this.maze.goals.some((goal) => (slid ? this.passes(motion, goal) : this.reaches(motion.end, goal)));
  }

  carry() {
    const { from, to, since, until } = this.passage;
    this.put(this.position);
    if (this.ticks <= until) this.position = this.ticks < until ? lerp(from, to, (this.ticks - since) / (until - since)) : to;
  }

  /**
   * What the action button would use now.
   * @returns {ThingState | undefined}
   */
  target() {
    /** @type {(thing: ThingState) => Vec} */
    const end = (thing) => endsFrom(thing, this.position)[0];
    return this.things.filter((thing) => KINDS[thing.kind].use && !this.isAway() && this.reaches(this.position, end(thing)))
      .sort((a, b) => distance(this.position, end(a)) - distance(this.position, end(b)))[0];
  }

  /** @param {Input} input */
  tick(input) {
    this.previous = this.position;
    this.started = this.started || Boolean(input.way || input.place || input.button);
    if (this.won || !this.started) return;
    const away = this.isAway();
    this.ticks++;
    if (away) this.carry();
    else this.move(input);
    if (this.won) return;
    if (this.ticks === this.awayUntil) {
      this.flips = this.checkpointFlips;
      this.put(this.checkpoint ? this.checkpoint.a : this.maze.start);
    }
    const target = input.button && !this.button ? this.target() : undefined;
    const use = target && KINDS[target.kind].use;
    if (target && use) use(this, target);
    this.button = Boolean(input.button);
    for (const thing of this.things) {
      const { tick } = KINDS[thing.kind];
      if (tick) tick(this, thing);
    }
  }
}
