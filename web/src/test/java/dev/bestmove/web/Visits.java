package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Brings people to the page. All tests share one server and one of each browser, whose console must stay empty. */
final class Visits implements BeforeEachCallback, AfterEachCallback {
    private Shared shared;

    private static final class Shared implements AutoCloseable {
        final Server server = Server.start("127.0.0.1", 0);
        final Map<String, Browser> browsers = new HashMap<>();

        @Override
        public void close() {
            browsers.values().forEach(Browser::close);
            server.close();
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        shared = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Shared.class, key -> new Shared(), Shared.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(shared.browsers.values().stream().flatMap(browser -> browser.consoleErrors().stream()))
                .isEmpty();
    }

    Server server() {
        return shared.server;
    }

    Person by(Person.Way way) {
        return new Person(browser("chromium", Browser::chromium), way, shared.server.address());
    }

    Person inFirefox(Person.Way way) {
        return new Person(browser("firefox", Browser::firefox), way, shared.server.address());
    }

    private Browser browser(String name, Function<Path, Browser> start) {
        try {
            Path downloads = Files.createDirectories(
                    Path.of("target/downloads", name + ProcessHandle.current().pid())
                            .toAbsolutePath());
            return shared.browsers.computeIfAbsent(name, key -> start.apply(downloads));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
