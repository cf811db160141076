package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.NoSuchSessionException;

/**
 * A JUnit extension that gives a test a {@link Person} at the page. All tests in a JVM share one host and one browser
 * of each kind. A test fails if it leaves a warning or an error in the browser's console.
 */
final class Visits implements BeforeEachCallback, AfterEachCallback {
    static final Host HOST = Host.chosen();

    private static final Map<String, Browser> BROWSERS = new HashMap<>();
    private static Class<?> lastClass;

    static {
        // A forked JVM runs each class as a separate suite, so no JUnit callback comes after the last test.
        Runtime.getRuntime().addShutdownHook(new Thread(Visits::leave));
    }

    /**
     * Gives each class a new WebKit. Under automation it keeps a site's data only in memory, and may lose the stopped
     * host's files while another class works at a different origin.
     */
    @Override
    public void beforeEach(ExtensionContext context) {
        if (context.getRequiredTestClass() != lastClass && BROWSERS.containsKey("webkit")) {
            BROWSERS.remove("webkit").close();
        }
        lastClass = context.getRequiredTestClass();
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

    Person inWebKit(Person.Way way) {
        return new Person(webKit(), way, HOST.address());
    }

    Browser webKit() {
        return browser("webkit", Browser::webKit);
    }

    /** Returns whether WebKit's page has crashed. If so, the next visit gets a new WebKit. */
    static boolean closeWebKitIfCrashed() {
        try {
            if (BROWSERS.containsKey("webkit")) {
                BROWSERS.get("webkit").driver.executeScript("");
            }
            return false;
        } catch (NoSuchSessionException e) {
            BROWSERS.remove("webkit").close();
            return true;
        }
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
        // Debian starts the headless shell from a script. The driver ends the script, but not the browser itself.
        List<ProcessHandle> started = ProcessHandle.current().descendants().toList();
        BROWSERS.values().forEach(Browser::close);
        started.forEach(ProcessHandle::destroy);
    }
}
