package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bestmove.core.Deadline;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.logging.Level;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A Chromium, Firefox or WebKit with no visible window, found on the PATH and driven by Selenium. */
final class Browser implements AutoCloseable {
    private static final String PROBE = resource("probe.js");

    final RemoteWebDriver driver;
    /** Null in the other browsers. */
    private final WebKit webKit;

    private Browser(RemoteWebDriver driver) {
        this(driver, null);
    }

    private Browser(RemoteWebDriver driver, WebKit webKit) {
        this.driver = driver;
        this.webKit = webKit;
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
    }

    /** Starts Chromium. Its headless shell is preferred, because that has the same engine and is quicker. */
    static Browser chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium-headless-shell", "chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--disable-smooth-scrolling",
                        // One process then serves every visit.
                        "--disable-features=BackForwardCache,RenderDocument,ProactivelySwapBrowsingInstance",
                        "--hide-scrollbars");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        return new Browser(new ChromeDriver(service, options));
    }

    static Browser firefox() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr", "firefox").toPath())
                .addArguments("-headless")
                .addPreference("general.smoothScroll", false);
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(onPath("geckodriver"))
                .build();
        return new Browser(new FirefoxDriver(service, options));
    }

    static Browser webKit() {
        File webDriver = onPath("WebKitWebDriver");
        File xvfb = onPath("Xvfb");
        WebKit webKit = new WebKit();
        try {
            return new Browser(webKit.start(webDriver, xvfb), webKit);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Finds the first of these programs that is on the PATH. If none is, the test is skipped, or fails under {@code
     * -Dbestmove.requireBrowser=true}.
     */
    private static File onPath(String... names) {
        Optional<File> found = Arrays.stream(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
        String lack = "this test of the page needs " + String.join(" or ", names) + " on the PATH";
        if (found.isEmpty()) {
            assertThat(Boolean.getBoolean("bestmove.requireBrowser")).as(lack).isFalse();
            System.out.println("SKIPPED: " + lack + ".");
        }
        assumeTrue(found.isPresent(), lack);
        return found.get();
    }

    static String resource(String name) {
        try (InputStream in = Browser.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isChromium() {
        return driver instanceof ChromeDriver;
    }

    void tell(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    /** Evaluates a JavaScript expression in the page. The expression may use the object {@code probe} from probe.js. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T> T value(String expression, Object... arguments) {
        return (T) driver.executeScript(PROBE + "return " + expression, arguments);
    }

    /**
     * Waits up to a minute for a condition, and returns whether it became true. Null counts as false, because Firefox
     * returns null from a script when the page is being replaced.
     */
    static boolean until(Supplier<Boolean> condition) {
        Deadline deadline = Deadline.after(Duration.ofSeconds(60));
        while (!Boolean.TRUE.equals(condition.get())) {
            if (deadline.passed()) {
                return false;
            }
            LockSupport.parkNanos(25_000_000);
        }
        return true;
    }

    /** Returns the console's warnings and errors since the last call. Firefox does not report them. */
    List<String> consoleErrors() {
        if (webKit != null) {
            return webKit.consoleErrors();
        }
        return !isChromium()
                ? List.of()
                : driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                        .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                        .map(Object::toString)
                        // Each visit begins at icon.svg, and the browser then asks for a favicon that does not exist.
                        .filter(entry -> !entry.contains("/favicon.ico"))
                        .toList();
    }

    @Override
    public void close() {
        if (webKit == null) {
            driver.quit();
        } else {
            webKit.stop();
        }
    }
}
