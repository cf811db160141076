package dev.bestmove.cli.match3;

import dev.bestmove.api.json.Json;
import dev.bestmove.cli.console.Target;
import dev.bestmove.match3.Attempt;
import dev.bestmove.match3.Swap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Recognises the saved games that {@code start} and {@code step} may overwrite. These are games that a single command
 * can recreate. Overwriting any other saved game would lose the player's moves.
 */
final class GameFile {
    static final Target.OwnOutput JUST_DEALT =
            new Target.OwnOutput("a saved game with no moves made", GameFile::isJustDealt);

    private GameFile() {}

    /** Matches a file that holds this state, or the state after any one legal move from it. */
    static Target.OwnOutput withinOneMoveOf(String state) {
        return new Target.OwnOutput("this game after one other move", file -> isWithinOneMove(file, state));
    }

    private static boolean isJustDealt(Path file) throws IOException {
        List<Attempt> games = Attempt.resume(state(file));
        return games.size() == 1
                && games.get(0).movesLeft() == games.get(0).level().moves();
    }

    private static boolean isWithinOneMove(Path file, String state) throws IOException {
        String saved = state(file);
        Attempt game = Attempt.resume(state).get(0);
        if (Attempt.resume(saved).get(0).movesLeft() != game.movesLeft() - 1) {
            return saved.equals(Attempt.save(List.of(game)));
        }
        for (Swap swap : game.game().moves()) {
            Attempt next = Attempt.resume(state).get(0);
            next.play(swap);
            if (saved.equals(Attempt.save(List.of(next)))) {
                return true;
            }
        }
        return false;
    }

    private static String state(Path file) throws IOException {
        return Files.size(file) > Json.MAX_BYTES ? "" : Files.readString(file).strip();
    }
}
