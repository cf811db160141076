package dev.bestmove.cli.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.pieces.ChallengeOps;
import dev.bestmove.api.pieces.Setting;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Stamp;
import dev.bestmove.cli.console.Target;
import dev.bestmove.pieces.Challenge;
import dev.bestmove.pieces.Puzzle;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code pieces challenges} command, which makes starting positions that have exactly one solution. */
@Command(
        name = "challenges",
        description = "Make graded starting positions that can each be finished in exactly one way.",
        footer = "%nExample:%n  bestmove pieces challenges --pieces kanoodle --board 5x11 --html cards.html")
final class ChallengesCommand extends Action {
    private static final Stamp STAMP = new Stamp("pieces challenges");

    @Mixin
    PuzzleFlags puzzleFlags = new PuzzleFlags();

    @Option(names = "--cards", paramLabel = "N", description = "How many cards to make; 10 by default.")
    Optional<Integer> cards = Optional.empty();

    @Option(
            names = "--grade",
            paramLabel = "1..5",
            description = "Make only cards of this grade, where 1 is the easiest. By default, there are some of each.")
    Optional<Integer> grade = Optional.empty();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the cards; 1 by default. Change it for new ones.")
    Optional<Long> seed = Optional.empty();

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Write a booklet to print, with the answers at the back.")
    Optional<String> html = Optional.empty();

    @Mixin
    OutputFlags output = new OutputFlags();

    @Mixin
    ReplyFlags.Timed flags = new ReplyFlags.Timed();

    @Override
    public int run(Console console) throws IOException {
        Setting setting = puzzleFlags.setting(console);
        Optional<Target> target = output.file(console, "--html", html, STAMP.unedited());
        Puzzle puzzle = setting.puzzle();
        ChallengeOps.Made reply = ChallengeOps.challenges(
                new ChallengeOps.Ask(setting, cards, grade, seed, flags.limit()), flags.allowance(console));
        flags.show(console, reply, made -> draw(console, made, puzzle));
        reply.note().ifPresent(note -> console.say("bestmove: " + note));
        if (target.isPresent() && reply.cards().isEmpty()) {
            console.say("bestmove: there are no cards, so no booklet was written");
        } else if (target.isPresent()) {
            String booklet = Booklet.of(setting.name().orElseGet(() -> title(setting)), puzzle, reply.cards());
            target.get().write(out -> out.write(STAMP.on(booklet).getBytes(UTF_8)));
        }
        return Console.DONE;
    }

    /** Names a puzzle that has no name, after its set and its board if those are short. */
    private static String title(Setting setting) {
        String described =
                setting.pieces().text().strip() + ", " + setting.board().text().strip();
        return "Challenges" + (described.matches("[\\w-]++, [\\w ]++") ? ": " + described : "");
    }

    private static void draw(Console console, ChallengeOps.Made made, Puzzle puzzle) {
        made.reason().ifPresent(reason -> console.print("No cards: " + reason + "."));
        for (int i = 0; i < made.cards().size(); i++) {
            ChallengeOps.Card card = made.cards().get(i);
            if (i > 0) {
                console.print("");
            }
            console.print("Card " + (i + 1) + ", grade " + card.grade() + " of " + Challenge.MAX_GRADE + ":");
            new PackingGrid(puzzle, card.placed()).print(console);
        }
    }
}
