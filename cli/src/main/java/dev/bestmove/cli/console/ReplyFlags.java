package dev.bestmove.cli.console;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.InputException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The {@code --json} flag, for every command that prints the reply of a protocol operation. */
public class ReplyFlags {
    @Option(names = "--json", description = "Print the result as JSON, in the form of the protocol's reply.")
    public boolean json;

    /** Prints the reply as JSON if {@code --json} was given, and otherwise passes it to {@code drawing}. */
    public <R> void show(Console console, R reply, Consumer<R> drawing) {
        if (json) {
            console.print(Json.write(reply));
        } else {
            drawing.accept(reply);
        }
    }

    /** Adds {@code --time-limit}, for a command that may run for a long time. */
    public static final class Timed extends ReplyFlags {
        @Option(
                names = "--time-limit",
                paramLabel = "S",
                description = "Stop after S seconds, and show the best result found by then.")
        private Optional<Double> seconds = Optional.empty();

        /** Returns the time limit in milliseconds, if one was given, for a request's {@code timeLimitMs} field. */
        public Optional<Long> limit() {
            return seconds.map(value -> duration(value).toMillis());
        }

        /** Converts the value of {@code --time-limit} to a duration, and refuses a value that is out of range. */
        public static Duration duration(double seconds) {
            return duration("time-limit", seconds);
        }

        /** Converts a flag's seconds to a duration. The value must be above 0 and below a billion. */
        public static Duration duration(String flag, double seconds) {
            if (!(seconds > 0 && seconds < 1e9)) {
                throw InputException.invalid("--" + flag + " is " + seconds + "; expected a number of seconds above 0")
                        .in(flag);
            }
            return Duration.ofNanos((long) (seconds * 1e9));
        }

        /** Starts the progress line, and returns an allowance that reports to it and sets no limit of its own. */
        public Allowance allowance(Console console) {
            return Allowance.local(console.progress.start());
        }
    }
}
