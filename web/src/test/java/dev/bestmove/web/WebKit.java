package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A session of WebKitGTK, which is Safari's engine on Linux. Selenium cannot start its driver, and it has no headless
 * mode, so this class runs the driver and a virtual X server.
 */
final class WebKit {
    private final List<Process> processes = new ArrayList<>();
    /** The output of the driver and the browser, which includes the page's console. */
    private Path log;

    private int linesRead;

    RemoteWebDriver start(File webDriver, File xvfb) throws IOException {
        // With -displayfd, Xvfb picks a free display, and prints its number when it is ready.
        Process screen = run(new ProcessBuilder(
                        xvfb.getPath(), "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        String display = screen.inputReader(UTF_8).readLine();
        if (display == null) {
            throw new IOException("Xvfb did not start");
        }

        log = Files.createTempFile("bestmove-webkit", ".log");
        int port = PortProber.findFreePort();
        ProcessBuilder driver = new ProcessBuilder(webDriver.getPath(), "--host=127.0.0.1", "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        driver.environment().put("DISPLAY", ":" + display);
        // On a Wayland desktop, GTK would otherwise open a real window.
        driver.environment().put("GDK_BACKEND", "x11");
        // Xvfb has no GPU, and painting directly is quicker than emulating one.
        driver.environment().put("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        run(driver);
        PortProber.waitForPortUp(port, 60, TimeUnit.SECONDS);

        List<String> arguments = List.of(
                "--automation",
                "--enable-write-console-messages-to-stdout=true",
                "--enable-smooth-scrolling=false",
                "--enable-page-cache=false");
        return new RemoteWebDriver(
                URI.create("http://127.0.0.1:" + port).toURL(),
                new ImmutableCapabilities("webkitgtk:browserOptions", Map.of("args", arguments)),
                /* enableTracing= */ false);
    }

    private Process run(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        processes.add(process);
        return process;
    }

    /** Returns the console's warnings and errors since the last call. */
    List<String> consoleErrors() {
        List<String> lines;
        try {
            lines = new String(Files.readAllBytes(log), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<String> unread = lines.subList(linesRead, lines.size());
        linesRead = lines.size();
        return unread.stream()
                .filter(line -> line.matches(".*CONSOLE ([A-Z]+ )*(ERROR|WARN).*"))
                .toList();
    }

    /** Ends the processes without asking the driver, so that it also works after the browser has crashed. */
    void stop() {
        for (Process process : processes) {
            process.descendants().toList().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        log.toFile().delete();
    }
}
