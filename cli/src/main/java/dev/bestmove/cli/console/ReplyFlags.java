package dev.bestmove.cli.console;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.InputException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The flags of every command that answers as an operation does. */
public class ReplyFlags {
    @Option(names = "--json", description = "Print the protocol's reply instead of a drawing.")
    public boolean json;

    /** Prints the reply as JSON, or draws it. */
    public <R> void show(Console console, R reply, Consumer<R> drawing) {
        if (json) {
            console.print(Json.write(reply));
        } else {
            drawing.accept(reply);
        }
    }

    /** Those of a command that may take long. */
    public static final class Timed extends ReplyFlags {
        @Option(
                names = "--time-limit",
                paramLabel = "S",
                description = "Stop after so many seconds, with the best so far.")
        private Optional<Double> seconds = Optional.empty();

        public Optional<Long> limit() {
            return seconds.map(value -> duration(value).toMillis());
        }

        public static Duration duration(double seconds) {
            return duration("time-limit", seconds);
        }

        public static Duration duration(String flag, double seconds) {
            if (!(seconds > 0 && seconds < 1e9)) {
                throw InputException.invalid("--" + flag + " is " + seconds + "; expected a number of seconds above 0")
                        .in(flag);
            }
            return Duration.ofNanos((long) (seconds * 1e9));
        }

        public Allowance allowance(Console console) {
            return Allowance.local(console.progress.start());
        }
    }
}
