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

/** A user's program in one game of an arena: it is sent a view a line, and answers with an action a line. */
final class ProgramBot implements Strategy, AutoCloseable {
    /** A word, or anything in quotes. */
    private static final Pattern PART = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|(,)|([^\\s,]++)");

    private final ProgramPool.Lease lease;

    ProgramBot(ProgramPool program) {
        lease = program.lease();
    }

    /**
     * The words of each bot in {@code --bots}. No shell is involved, so quotes only keep spaces and commas in a word.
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

    /** A lone word is a bot's name, so that a slip in one never starts a program. */
    static boolean isProgram(List<String> words) {
        String first = words.get(0);
        boolean program = words.size() > 1 || first.contains("/") || first.contains(File.separator);
        if (!program && first.contains(".")) {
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
