package dev.bestmove.cli.match3;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.match3.AttemptOps;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands {@code match3 start} and {@code match3 step}, with which a person plays a level one move at a time. */
final class AttemptCommands {
    private AttemptCommands() {}

    /** Saves the game and then prints it. If saving fails, the user is not shown a move that was lost. */
    private static int show(Console console, ReplyFlags flags, AttemptOps.Standing game, Optional<Target> file)
            throws IOException {
        if (file.isPresent()) {
            file.get().write(out -> out.write((game.state() + "\n").getBytes(UTF_8)));
        }
        flags.show(console, game, new BoardDrawing(console)::standing);
        if (file.isEmpty() && !flags.json && !game.over()) {
            console.say("bestmove: this game is not kept; to play on, add --save FILE");
        }
        return Console.DONE;
    }

    @Command(
            name = "start",
            description = "Start a game of a level. Save it, and make moves with step.",
            footer = "%nExample:%n  bestmove match3 start examples/levels/2-harvest.json --save game.txt")
    static final class Start extends Action {
        @Parameters(arity = "0..1", paramLabel = "LEVEL", description = "The level file.")
        String file = Source.STANDARD;

        @Option(names = "--save", paramLabel = "FILE", description = "Save the game in this file.")
        Optional<String> save = Optional.empty();

        @Mixin
        OutputFlags output = new OutputFlags();

        @Mixin
        Seed seed = new Seed();

        @Mixin
        ReplyFlags flags = new ReplyFlags();

        @Override
        public int run(Console console) throws IOException {
            NamedLevel level = NamedLevel.read(console, file);
            Optional<Target> target = output.file(console, "--save", save, GameFile.JUST_DEALT);
            level.attributeErrors();
            AttemptOps.Standing game = AttemptOps.start(new AttemptOps.Start(level.level(), seed.field()));
            return show(console, flags, game, target);
        }
    }

    @Command(
            name = "step",
            description = "Make one move in a game that was saved by start or step.",
            footer = "%nExample:%n  bestmove match3 step game.txt --from 3,4 --to 3,5")
    static final class Step extends Action {
        @Parameters(
                arity = "0..1",
                paramLabel = "GAME",
                description = "The saved game. The file is updated with the move.")
        String file = Source.STANDARD;

        @Option(
                names = "--save",
                paramLabel = "FILE",
                description = "Save the result in this file, and leave GAME unchanged.")
        Optional<String> save = Optional.empty();

        @Mixin
        OutputFlags output = new OutputFlags();

        @Mixin
        SwapFlags swap = new SwapFlags();

        @Mixin
        ReplyFlags flags = new ReplyFlags();

        @Override
        public int run(Console console) throws IOException {
            Source source = new Source(console, file);
            String state = source.text("state");
            console.origin("", "");
            Optional<Target> target = target(console, source, state);
            AttemptOps.Standing game =
                    AttemptOps.step(new AttemptOps.Step(state, swap.from, swap.to), Allowance.UNLIMITED);
            return show(console, flags, game, target);
        }

        private Optional<Target> target(Console console, Source source, String state) throws IOException {
            if (save.isEmpty()) {
                output.refuseForceWithout("--save");
                if (file.equals(Source.STANDARD) || !Files.isRegularFile(Source.path(file))) {
                    return Optional.empty();
                }
            }
            Target target = Target.inPlaceOfInput(console, Source.path(save.orElse(file)));
            if (!target.is(source)) {
                target.refuseToDestroy(output.force, GameFile.withinOneMoveOf(state));
            }
            return Optional.of(target);
        }
    }
}
