package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Deadline;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/**
 * A simulated user of the page, who acts through real input events and finds controls by their accessible names. A name
 * that ends in … matches as a prefix. The user opens and closes drawers to reach a control. Before each action the user
 * waits for pending replies, unless the test has delayed those replies with {@link #holdUp}.
 */
final class Person {
    enum Way {
        /** Touch, on a phone screen of 360 x 640 pixels. */
        TOUCH,
        KEYBOARD,
        MOUSE
    }

    /** The page may treat two taps as a double tap if they are this close in both time and place. */
    private static final Duration DOUBLE_TAP_TIME = Duration.ofMillis(500);

    private static final int DOUBLE_TAP_PIXELS = 48;

    final Browser browser;
    private final Way way;
    private final String address;
    private List<Number> lastTap = List.of(-DOUBLE_TAP_PIXELS, -DOUBLE_TAP_PIXELS);
    private Deadline doubleTapEnd = Deadline.after(Duration.ZERO);

    /** Starts a first visit, with the browser's storage empty. */
    Person(Browser browser, Way way, String address) {
        this.browser = browser;
        this.way = way;
        this.address = address;
        browser.driver.get(address + "icon.svg");
        browser.driver.executeScript("localStorage.clear()");
        screen(way == Way.TOUCH ? 360 : 1280, way == Way.TOUCH ? 640 : 900, "light");
    }

    void screen(int width, int height, String scheme) {
        if (!browser.isChromium()) {
            browser.driver.manage().window().setSize(new Dimension(width, height));
            return;
        }
        boolean touch = way == Way.TOUCH;
        browser.tell(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", touch));
        browser.tell("Emulation.setTouchEmulationEnabled", Map.of("enabled", touch));
        browser.tell(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    /** Opens a link to a view. The name of the view may be followed by fields, as in {@code rummy&hand=r1}. */
    void open(String view) {
        visit("#v=1&view=" + view);
    }

    void visit(String path) {
        browser.driver.get(address + path);
        rest();
    }

    void reload() {
        if (browser.isChromium()) {
            browser.driver.navigate().refresh();
        } else {
            // Firefox's driver would force the reload, past any service worker.
            browser.value("(window.stale = true, location.reload())");
            Browser.until(() -> browser.value("!window.stale"));
        }
        rest();
        assertThat(text("#notice"))
                .as("the saved work was taken, and not the link")
                .doesNotContain("The link is open");
    }

    void back() {
        browser.driver.navigate().back();
        rest();
    }

    void rest() {
        assertThat(Browser.until(() -> browser.value("probe.isIdle()")))
                .as("the page came to rest")
                .isTrue();
    }

    void press(String... names) {
        for (String name : names) {
            pressIn("", name);
        }
    }

    /**
     * Presses the named control within a CSS selector. An empty name presses the first element that the selector
     * matches.
     */
    void pressIn(String scope, String name) {
        if (way == Way.KEYBOARD) {
            focus(scope, name);
            keys(browser.<Boolean>value("document.activeElement.matches('a')") ? Keys.ENTER : Keys.SPACE);
            assertThat(browser.<Boolean>value("document.activeElement !== document.body"))
                    .as("the focus is kept after pressing " + scope + " " + name)
                    .isTrue();
            return;
        }
        tap(aimAt(scope, name));
    }

    /** Taps the point of an element that is these shares of its width and height from its top left corner. */
    void tapShare(String selector, double across, double down) {
        aimAt(selector, "");
        Browser.until(doubleTapEnd::passed);
        tap(browser.value("""
                (({ x, y, width, height }) => [x + width * arguments[1], y + height * arguments[2]].map(Math.round))(
                  document.querySelector(arguments[0]).getBoundingClientRect())""", selector, across, down));
    }

    private void tap(List<Number> point) {
        if (way == Way.TOUCH) {
            touch("touchStart", List.of(point));
            touch("touchEnd", List.of());
        } else {
            moveTo(point).click().perform();
        }
        tapped(point);
    }

    /** Taps twice on one spot. The page has answered the first tap by the time of the second. */
    void doubleTap(String scope, String name) {
        List<Number> point = aimAt(scope, name);
        tapQuickly(point, point);
    }

    /** Taps two things as quickly as a double tap. */
    void tapQuickly(String scope, String first, String second) {
        tapQuickly(aimAt(scope, first), aimAt(scope, second));
    }

    /** Taps two points. The events have timestamps 0.2 s apart, however long a busy machine takes between them. */
    private void tapQuickly(List<Number> first, List<Number> second) {
        // The first tap's timestamp is in the past, so wait until it cannot pair with an earlier tap.
        Browser.until(Deadline.after(DOUBLE_TAP_TIME)::passed);
        double seconds = System.currentTimeMillis() / 1000.0;
        tapAt(first, seconds - 0.2);
        tapAt(second, seconds);
    }

    private void tapAt(List<Number> point, double seconds) {
        Map<String, Object> place = Map.of("x", point.get(0), "y", point.get(1));
        for (boolean down : new boolean[] {true, false}) {
            Map<String, Object> event = new HashMap<>(Map.of("timestamp", seconds));
            if (way == Way.TOUCH) {
                event.put("type", down ? "touchStart" : "touchEnd");
                event.put("touchPoints", down ? List.of(place) : List.of());
            } else {
                event.putAll(place);
                event.putAll(
                        Map.of("type", down ? "mousePressed" : "mouseReleased", "button", "left", "clickCount", 1));
            }
            browser.tell(way == Way.TOUCH ? "Input.dispatchTouchEvent" : "Input.dispatchMouseEvent", event);
        }
        tapped(point);
        rest();
    }

    /**
     * Returns the point at which to tap a control. If that is near the last tap, it first waits, to avoid a double tap.
     */
    private List<Number> aimAt(String scope, String name) {
        List<Number> point = await("probe.point", scope, name);
        double distance = Math.hypot(
                point.get(0).doubleValue() - lastTap.get(0).doubleValue(),
                point.get(1).doubleValue() - lastTap.get(1).doubleValue());
        if (distance > DOUBLE_TAP_PIXELS || doubleTapEnd.passed()) {
            return point;
        }
        Browser.until(doubleTapEnd::passed);
        return await("probe.point", scope, name);
    }

    private void tapped(List<Number> point) {
        lastTap = point;
        doubleTapEnd = Deadline.after(DOUBLE_TAP_TIME);
        // The click comes after the touch.
        awaitFrame();
    }

    /** Waits until the browser has painted its next frame. */
    void awaitFrame() {
        browser.driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
    }

    void drag(String fromScope, String from, String toScope, String to) {
        await("probe.point", toScope, to);
        List<Number> start = await("probe.point", fromScope, from);
        List<Number> end = await("probe.point", toScope, to);
        if (way != Way.TOUCH) {
            moveTo(start)
                    .clickAndHold()
                    .moveToLocation(end.get(0).intValue(), end.get(1).intValue())
                    .release()
                    .perform();
            return;
        }
        touch("touchStart", List.of(start));
        touch("touchMove", List.of(List.of(start.get(0).intValue() + 30, start.get(1))));
        touch("touchMove", List.of(end));
        touch("touchEnd", List.of());
    }

    /**
     * Drags in a straight line from one cell of a board to another. With the keyboard, that is Shift and an arrow key.
     */
    void slide(String from, String to) {
        slide(from, to, Duration.ZERO);
    }

    /** Drags like {@link #slide(String, String)}, but a finger first rests on its cell for a while. */
    void slide(String from, String to, Duration rest) {
        if (way == Way.KEYBOARD) {
            focus(".board", from);
            Actions actions = new Actions(browser.driver).keyDown(Keys.SHIFT);
            this.<String>await("probe.keys", ".board", to).forEach(key -> actions.sendKeys(Keys.valueOf(key)));
            actions.keyUp(Keys.SHIFT).perform();
            return;
        }
        await("probe.point", ".board", to);
        List<Number> start = await("probe.point", ".board", from);
        List<Number> end = await("probe.point", ".board", to);
        if (way == Way.MOUSE) {
            moveTo(start)
                    .clickAndHold()
                    .moveToLocation(end.get(0).intValue(), end.get(1).intValue())
                    .release()
                    .perform();
            return;
        }
        touch("touchStart", List.of(start));
        Browser.until(Deadline.after(rest)::passed);
        touch("touchMove", List.of(halfway(start, end)));
        touch("touchMove", List.of(end));
        // A finger that stops before it lifts does not fling the page.
        Browser.until(Deadline.after(Duration.ofMillis(150))::passed);
        touch("touchEnd", List.of());
        awaitFrame();
    }

    private static List<Number> halfway(List<Number> one, List<Number> other) {
        return List.of(
                (one.get(0).intValue() + other.get(0).intValue()) / 2,
                (one.get(1).intValue() + other.get(1).intValue()) / 2);
    }

    /** Asks for reduced motion, until the screen is next set. */
    void reduceMotion() {
        browser.tell(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
    }

    private Actions moveTo(List<Number> point) {
        return new Actions(browser.driver, Duration.ZERO)
                .moveToLocation(point.get(0).intValue(), point.get(1).intValue());
    }

    private void touch(String type, List<List<Number>> points) {
        List<?> fingers = points.stream()
                .map(point -> Map.of("x", point.get(0), "y", point.get(1)))
                .toList();
        browser.tell("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    /** Waits until a probe finds a control. It closes any drawer in front of it, and opens the one that holds it. */
    private <T> List<T> await(String probe, String scope, String name) {
        AtomicReference<List<T>> found = new AtomicReference<>();
        Browser.until(() -> {
            found.set(browser.value("probe.isIdle() ? " + probe + "(...arguments) : null", scope, name));
            if (found.get() == null) {
                browser.<List<String>>value("probe.isIdle() ? probe.detour(...arguments) : []", scope, name)
                        .forEach(button -> pressIn(button, ""));
            }
            return found.get() != null;
        });
        assertThat(found.get())
                .as(() -> scope + " " + name + " can be reached, in: " + text("main"))
                .isNotNull();
        return found.get();
    }

    private void focus(String scope, String name) {
        for (int tries = 0; tries < 100; tries++) {
            List<String> keys = await("probe.keys", scope, name);
            if (keys.isEmpty()) {
                return;
            }
            Keys key = Keys.valueOf(keys.get(0));
            String presses = (key == Keys.SHIFT ? Keys.TAB : key).toString().repeat(keys.size());
            Actions actions = new Actions(browser.driver);
            (key == Keys.SHIFT ? actions.keyDown(key).sendKeys(presses).keyUp(key) : actions.sendKeys(presses))
                    .perform();
        }
        throw new AssertionError("the keyboard cannot reach " + scope + " " + name);
    }

    void keys(CharSequence keys) {
        new Actions(browser.driver).sendKeys(keys).perform();
    }

    void control(String key) {
        new Actions(browser.driver)
                .keyDown(Keys.CONTROL)
                .sendKeys(key)
                .keyUp(Keys.CONTROL)
                .perform();
    }

    void type(String field, String text) {
        if (way == Way.KEYBOARD) {
            focus("#" + field, "");
        } else {
            pressIn("#" + field, "");
        }
        control("a");
        keys(text.isEmpty() ? Keys.DELETE : text);
        if (way == Way.TOUCH) {
            // This closes the phone's keyboard.
            browser.value("document.activeElement.blur()");
        }
    }

    void choose(String field, String value) {
        await("probe.point", "#" + field, "");
        By option = By.cssSelector("#" + field + " [value='" + value + "']");
        if (way != Way.KEYBOARD) {
            browser.driver.findElement(option).click();
        } else {
            // The list opens, and is closed on the option that is typed.
            focus("#" + field, "");
            keys(Keys.ENTER);
            keys(browser.driver.findElement(option).getText().split(" ", -1)[0] + Keys.ENTER);
        }
        hasField(field, value);
    }

    void upload(String field, Path file) {
        browser.driver
                .findElement(By.id(field))
                .sendKeys(file.toAbsolutePath().normalize().toString());
    }

    /** Presses a button that downloads a file, waits for the file, and returns its path. */
    Path save(String button, Path file) {
        browser.tell(
                "Browser.setDownloadBehavior",
                Map.of("behavior", "allow", "downloadPath", file.getParent().toString()));
        press(button);
        Browser.until(() -> file.toFile().length() > 0);
        return file;
    }

    /** Holds back the replies to the operations that match a regular expression, until {@link #release} is called. */
    void holdUp(String operations) {
        rest();
        browser.value("probe.line.holding = new RegExp(arguments[0])", operations);
    }

    /** Delivers the replies that were held up, the newest first. */
    void release() {
        Browser.until(() -> browser.value("probe.line.held.length > 0"));
        browser.value("(probe.line.holding = null, probe.line.held.splice(0).reverse().forEach((go) => go()))");
        rest();
    }

    /** Delivers the oldest reply that is held up, and goes on holding up the others. */
    void releaseOne() {
        Browser.until(() -> browser.value("probe.line.held.length > 0"));
        browser.value("probe.line.held.shift()()");
    }

    /**
     * Makes requests fail if their operation matches a regular expression. An empty string lets all requests through
     * again.
     */
    void cutOff(String operations) {
        rest();
        browser.value("probe.line.failing = arguments[0] ? new RegExp(arguments[0]) : null", operations);
    }

    /**
     * Makes the time run out at once for the operations that match a regular expression. An empty string gives all
     * operations their time again.
     */
    void expire(String operations) {
        browser.value("probe.line.expiring = arguments[0] ? new RegExp(arguments[0]) : null", operations);
    }

    /** Makes the time run out at once for the next request of such an operation only, as on a device that is cold. */
    void expireOnce(String operations) {
        expire(operations);
        browser.value("probe.line.once = true");
    }

    /** Returns the JSON of the requests for an operation that the page has sent since it was loaded, oldest first. */
    List<String> requests(String operation) {
        rest();
        return browser.value("probe.requests(arguments[0])", operation);
    }

    String text(String selector) {
        return browser.value("probe.text(arguments[0])", selector);
    }

    List<String> names(String selector) {
        rest();
        return browser.value("probe.names(arguments[0])", selector);
    }

    void sees(String text) {
        seesIn("main", text);
    }

    void seesIn(String selector, String text) {
        Browser.until(() -> text(selector).contains(text));
        assertThat(text(selector)).as(browser.driver::getCurrentUrl).contains(text);
    }

    void hasInView(String selector) {
        Browser.until(() -> browser.value("probe.isInView(arguments[0])", selector));
        assertThat(browser.<Boolean>value("probe.isInView(arguments[0])", selector))
                .as(selector + " is in view")
                .isTrue();
    }

    String field(String id) {
        return browser.value(
                "((input) => String(input?.type === 'checkbox' ? input.checked : input?.value))(document.getElementById(arguments[0]))",
                id);
    }

    void hasField(String id, String value) {
        Browser.until(() -> field(id).equals(value));
        assertThat(field(id)).as(id).isEqualTo(value);
    }

    /** Waits until the page's link contains a field, and returns the link. */
    String linkWith(String field) {
        Browser.until(() -> browser.driver.getCurrentUrl().contains(field));
        assertThat(browser.driver.getCurrentUrl()).contains(field);
        return browser.driver.getCurrentUrl().substring(address.length());
    }
}
