package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Brings people to the page. All tests share one host and one of each browser, whose console must stay empty. */
final class Visits implements AfterEachCallback {
    static final Host HOST = Host.chosen();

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

    Person by(Person.Way way) {
        return new Person(chromium(), way, HOST.address());
    }

    Person inFirefox(Person.Way way) {
        return new Person(browser("firefox", Browser::firefox), way, HOST.address());
    }

    Browser chromium() {
        return browser("chromium", Browser::chromium);
    }

    private static Browser browser(String name, Supplier<Browser> starter) {
        if (!BROWSERS.containsKey(name)) {
            BROWSERS.put(name, starter.get());
            HOST.admit(BROWSERS.get(name));
        }
        return BROWSERS.get(name);
    }

    private static void leave() {
        // Debian starts the headless shell from a script, and its driver ends only that.
        List<ProcessHandle> started = ProcessHandle.current().descendants().toList();
        BROWSERS.values().forEach(Browser::close);
        started.forEach(ProcessHandle::destroy);
    }
}
