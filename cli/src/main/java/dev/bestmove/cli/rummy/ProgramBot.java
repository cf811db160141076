package dev.bestmove.cli.rummy;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.rummy.SeatView;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import dev.bestmove.stress.ProgramPool;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Plays one game of an arena through a user's program. The program is sent each view as one line of JSON, and answers
 * with an action on one line.
 */
final class ProgramBot implements Strategy, AutoCloseable {
    /** Matches one token of {@code --bots}: a quoted string, a comma or a word. */
    private static final Pattern PART = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|(,)|([^\\s,]++)");

    private final ProgramPool.Lease lease;

    ProgramBot(ProgramPool program) {
        lease = program.lease();
    }

    /**
     * Splits {@code --bots} at its commas, and returns the words of each entry. No shell is involved, so quotes serve
     * only to keep spaces and commas inside a word.
     */
    static List<List<String>> commands(String bots) {
        List<List<String>> commands = new ArrayList<>(List.of(new ArrayList<>()));
        for (Matcher part = PART.matcher(bots); part.find(); ) {
            if (part.group(3) != null) {
                commands.add(new ArrayList<>());
            } else {
                int group = part.group(1) != null ? 1 : part.group(2) != null ? 2 : 4;
                commands.get(commands.size() - 1).add(part.group(group));
            }
        }
        if (commands.contains(List.of())) {
            throw InputException.invalid(
                    "--bots has an empty entry; expected a name or a command on each side of a comma");
        }
        return commands;
    }

    /**
     * Whether an entry is a command rather than a built-in bot's name. A single word with no path separator counts as a
     * name, so that a mistyped name never starts a program. Throws if such a word has a dot, other than in a skill.
     */
    static boolean isProgram(List<String> words) {
        String first = words.get(0);
        boolean program = words.size() > 1 || first.contains("/") || first.contains(File.separator);
        if (!program && first.replaceFirst(":.*", "").contains(".")) {
            throw InputException.invalid("--bots has " + Words.quote(first)
                    + ", which is no bot's name; give a program as a command, such as \"python3 bot.py\" or ./bot");
        }
        return program;
    }

    @Override
    public Action choose(View view) {
        return lease.ask(Json.write(SeatView.of(view, true)), line -> {
            try {
                return view.action(line);
            } catch (InputException illegal) {
                throw InputException.invalid("it answered " + Words.quote(line.strip()) + ": " + illegal.getMessage());
            }
        });
    }

    @Override
    public void close() {
        lease.close();
    }
}
