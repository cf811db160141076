package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Brings people to the page. All tests share one server and one of each browser, whose console must stay empty. */
final class Visits implements AfterEachCallback {
    private static final Server SERVER = Server.start("127.0.0.1", 0);
    private static final Map<String, Browser> BROWSERS = new HashMap<>();

    static {
        // A forked JVM runs each class as a suite of its own, so JUnit has no scope that is long enough.
        Runtime.getRuntime().addShutdownHook(new Thread(Visits::leave));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(BROWSERS.values().stream().flatMap(browser -> browser.consoleErrors().stream()))
                .isEmpty();
    }

    Server server() {
        return SERVER;
    }

    Person by(Person.Way way) {
        return new Person(BROWSERS.computeIfAbsent("chromium", name -> Browser.chromium()), way, SERVER.address());
    }

    Person inFirefox(Person.Way way) {
        return new Person(BROWSERS.computeIfAbsent("firefox", name -> Browser.firefox()), way, SERVER.address());
    }

    private static void leave() {
        // Debian starts the headless shell from a script, and its driver ends only that.
        List<ProcessHandle> started = ProcessHandle.current().descendants().toList();
        BROWSERS.values().forEach(Browser::close);
        started.forEach(ProcessHandle::destroy);
    }
}
