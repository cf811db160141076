// Helpers that the tests inject into the page. They find elements and read their text, but never press anything.
// Through `line`, a test can hold back or fail requests to the engines, make their time run out, or read them.

window.probe ??= (() => {
  const PATIENCE = 5;
  const REVIEW_SAMPLES = 8;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isLive = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.disabled && !element.closest("[inert]");
  const SUITS = { "●": "r", "▲": "b", "■": "k", "◆": "o", "✚": "g", "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
  const COLOURS = { red: "r", blue: "b", black: "k", orange: "o", yellow: "y", green: "g" };
  /** Tests name cards as requests do. This turns the page's pictures and spoken names, such as "red 7", into those. */
  const notation = (text) =>
    text
      .replaceAll("\uFE0E", "")
      .replace(/([★●▲■◆✚♠♥♦♣])\((\w+[●▲■◆✚♠♥♦♣])\)/g, "$1=$2")
      .replace(/(\d+)([●▲■◆✚])/g, (_, rank, mark) => SUITS[mark] + rank)
      .replace(/(\d+|[AJQK])([♠♥♦♣])/g, (_, rank, mark) => rank + SUITS[mark])

      .replace(/★/g, "J");
  const unspoken = (label) =>
    label
      .replace(/\b(red|blue|black|orange|yellow|green) (\d+)/g, (_, colour, rank) => COLOURS[colour] + rank)
      .replace(/\b(\d+|ace|jack|queen|king) of (?:suit )?(spades|hearts|diamonds|clubs|[KTP]\b)/g, (_, rank, suit) =>
        ((/\d/.test(rank) ? rank : rank[0]) + suit[0]).toUpperCase(),
      )
      .replace(/\bJoker\b/g, "J")
      .replace(/ standing for /g, "=");
  const nameOf = (element) =>
    (element.ariaLabel ? unspoken(element.ariaLabel) : notation(element.innerText)).replace(/\s+/g, " ").trim();
  const line = {
    held: [],
    holding: null,
    failing: null,
    expiring: null,
    once: false,
    skipped: 0,
    busy: new Set(),
    sent: [],
  };

  /**
   * Changes a request's time limit, so that no test depends on the machine's speed. An operation that is to expire gets
   * no time, and the page's clock skips the time that it asked for. Any other gets several times as long, up to a minute.
   */
  const retimed = (op, body) =>
    body.replace(/("timeLimitMs":)(\d+)/, (_, key, millis) => {
      if (!line.expiring?.test(op)) return key + Math.min(PATIENCE * millis, 60_000);
      if (line.once) Object.assign(line, { expiring: null, once: false });
      line.skipped += Number(millis);
      return key + 0;
    });

  /** Makes a review brief. It would otherwise take most of a test's time, and only its figures' precision suffers. */
  const lightened = (op, body) =>
    op.endsWith("rummy.review") ? body.replace(/"samples":\d+/, `"samples":${REVIEW_SAMPLES}`) : body;

  const [send, now] = [fetch, performance.now.bind(performance)];
  window.fetch = async (address, options) => {
    if (!options?.body) return send(address, options);
    const request = lightened(address, options.body);
    line.sent.push({ op: address, body: request });
    if (line.failing?.test(address)) throw new TypeError("the line is cut");
    const body = retimed(address, request);
    if (!line.holding?.test(address)) return send(address, { ...options, body });
    // A held request ignores its abort signal, like a request whose reply is already on its way.
    const reply = await send(address, { ...options, body, signal: undefined });
    if (line.holding) await new Promise((resolve) => line.held.push(resolve));
    return reply;
  };

  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (pass) {
    if (!pass.op) return postMessage.call(this, pass);
    const request = lightened(pass.op, pass.body);
    line.sent.push({ op: pass.op, body: request });
    // An error with no message is how a browser tells that a worker could not be loaded.
    if (line.failing?.test(pass.op)) return void setTimeout(() => this.dispatchEvent(new Event("error")));
    const onmessage = this.onmessage;
    const holds = line.holding?.test(pass.op);
    this.onmessage = (event) => {
      line.busy.delete(this);
      this.onmessage = onmessage;
      if (holds && line.holding) line.held.push(() => this.onmessage?.(event));
      else onmessage(event);
    };
    line.busy.add(this);
    postMessage.call(this, { ...pass, body: retimed(pass.op, request) });
  };
  Worker.prototype.terminate = function () {
    line.busy.delete(this);
    terminate.call(this);
  };
  performance.now = () => now() + line.skipped;

  function named(scope, name) {
    const fits = (text) => (name.endsWith("…") ? text.startsWith(name.slice(0, -1)) : text === name);
    return name === ""
      ? all(scope)
      : all(`${scope} :is(button, a, summary, label)`).filter((each) => fits(nameOf(each)));
  }

  const openDrawer = () => document.querySelector("dialog[open]");

  function find(scope, name) {
    const found = named(scope, name).find((each) => isLive(each) && (openDrawer()?.contains(each) ?? true));
    return found?.control ?? found;
  }

  function middle(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    return element.contains(document.elementFromPoint(...point)) ? point : null;
  }

  return {
    line,
    find,

    /** The selectors of the buttons that close the drawer in front of a control, and open the one that holds it. */
    detour(scope, name) {
      if (find(scope, name)) return [];
      const candidates = named(scope, name);
      const holder = candidates.map((each) => each.closest("dialog:not([open])")).find(Boolean);
      // The control may have yet to appear.
      if (!holder && !candidates.some(isLive)) return [];
      return [openDrawer() && "dialog[open] .drawer-head button", holder && `[aria-controls="${holder.id}"]`].filter(
        Boolean,
      );
    },
    text: (selector) =>
      all(selector)
        .map((each) => notation(each.innerText))
        .join("\n")
        .replace(/[ \n]+/g, " "),
    requests: (op) => line.sent.filter((request) => request.op.endsWith(op)).map(({ body }) => body),
    names: (selector) => all(selector).filter(isLive).map(nameOf),

    /** Whether the page is waiting for no reply. While replies are being held back, it counts as idle. */
    isIdle: () => all("main").length > 0 && (line.holding !== null || all("[data-state=working]").length === 0),

    /** The texts that are drawn smaller than 12 px. A drawing's text shrinks with the drawing. */
    smallTexts: () =>
      all("#app *").flatMap((element) => {
        const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");
        const scale = element.getScreenCTM?.()?.a ?? 1;
        return [undefined, "::before", "::after"].flatMap((part) => {
          const { content, fontSize } = getComputedStyle(element, part);
          const text = (part ? (/^"(.*)"/.exec(content)?.[1] ?? "") : own).trim();
          const size = Number.parseFloat(fontSize) * Math.abs(scale);
          return text && size < 11.95 && element.checkVisibility() ? [`${text}: ${size.toFixed(1)} px`] : [];
        });
      }),

    /** Whether the whole element is on the screen, with nothing covering it. */
    isInView(selector) {
      const element = document.querySelector(selector);
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
    },

    /** The point at which to tap a control. The control is scrolled into view if necessary. */
    point(scope, name) {
      const element = find(scope, name);
      if (element && !middle(element)) element.scrollIntoView({ block: "center", inline: "center" });
      return element && middle(element);
    },

    /** The keys that move the focus towards a control: none if it has the focus, and nullish if it does not exist. */
    keys(scope, name) {
      const [goal, here] = [find(scope, name), document.activeElement];
      if (!goal || goal === here) return goal && [];
      const grid = goal.closest(".grid");
      if (grid?.contains(here)) {
        const [[y, x], [toY, toX]] = [here, goal].map((each) => each.dataset.at.split(" ").map(Number));
        if (y !== toY) return Array(Math.abs(toY - y)).fill(toY > y ? "ARROW_DOWN" : "ARROW_UP");
        return Array(Math.abs(toX - x)).fill(toX > x ? "ARROW_RIGHT" : "ARROW_LEFT");
      }
      const group = goal.closest("[data-roving]");
      const buttons = [...(group?.querySelectorAll("button:enabled") ?? [])];
      if (buttons.includes(here)) {
        const distance = buttons.indexOf(goal) - buttons.indexOf(here);
        return Array(Math.abs(distance)).fill(distance > 0 ? "ARROW_RIGHT" : "ARROW_LEFT");
      }
      const stops = all("a, button, input, select, textarea, summary, [tabindex]").filter(
        (each) => isLive(each) && each.tabIndex >= 0 && (openDrawer()?.contains(each) ?? true),
      );
      const [from, to] = [here, (grid ?? group)?.querySelector("[tabindex='0']") ?? goal].map((each) =>
        stops.indexOf(each),
      );
      return from < 0 ? ["TAB"] : Array(Math.abs(to - from)).fill(to > from ? "TAB" : "SHIFT");
    },
  };
})();
