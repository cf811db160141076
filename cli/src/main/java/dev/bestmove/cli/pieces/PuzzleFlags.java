package dev.bestmove.cli.pieces;

import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.pieces.BurrToolsOps;
import dev.bestmove.api.pieces.PieceList;
import dev.bestmove.api.pieces.PuzzleFile;
import dev.bestmove.api.pieces.Setting;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The flags that give a command its puzzle. A flag overrides the same field of a puzzle file. */
final class PuzzleFlags {
    @Parameters(
            arity = "0..1",
            paramLabel = "PUZZLE",
            description = "A puzzle file or a BurrTools .xmpuzzle file, in place of --pieces and --board.")
    Optional<String> file = Optional.empty();

    @Option(names = "--problem", paramLabel = "N", description = "Which problem of a BurrTools file; 1 by default.")
    Optional<Integer> problem = Optional.empty();

    @Option(
            names = "--grid",
            paramLabel = "GRID",
            description = "The cells: square (which includes cubes), triangle, hexagon or ball."
                    + " The default is that of a named set or a pyramid, and otherwise square.")
    Optional<String> grid = Optional.empty();

    @Option(
            names = "--pieces",
            paramLabel = "SET|FILE",
            description = "The pieces: trominoes, tetrominoes, pentominoes, hexominoes, soma, tetracubes, pentacubes,"
                    + " hexiamonds, heptiamonds, tetrahexes, pentahexes, kanoodle, iq-puzzler,"
                    + " skyline numbers, sizes such as 1x2x4, or a file of drawings.")
    Optional<String> pieces = Optional.empty();

    @Option(
            names = "--board",
            paramLabel = "6x10|FILE",
            description = "The board: rows by columns, a box such as 3x4x5, 'pyramid 5', 'hexagon 3',"
                    + " 'triangle 4', or a file with a drawing.")
    Optional<String> board = Optional.empty();

    @Option(
            names = "--use",
            paramLabel = "all|some|any",
            description = "How often to use each piece: once (all, the default), at most once (some), or freely (any).")
    Optional<String> use = Optional.empty();

    @Option(
            names = "--placed",
            paramLabel = "DRAWING|FILE",
            description =
                    "The pieces already on the board: a drawing with a name in each covered cell, and . elsewhere.")
    Optional<String> placed = Optional.empty();

    @Option(
            names = "--leave",
            paramLabel = "LABEL",
            split = ",",
            description = "The labels of the cells to leave uncovered, as in Dec,25.")
    List<String> leave = new ArrayList<>();

    @Option(names = "--no-flip", description = "Do not flip pieces over.")
    boolean noFlip;

    @Option(names = "--no-turn", description = "Do not rotate pieces.")
    boolean noTurn;

    Setting setting(Console console) throws IOException {
        return setting(console, Optional.empty());
    }

    /** Returns the puzzle, with the value of a command's own flag for the field {@code mirrors}. */
    Setting setting(Console console, Optional<Boolean> mirrors) throws IOException {
        if (pieces.filter(BurrToolsFile::isNamedAsOne).isPresent()) {
            throw InputException.invalid("a BurrTools file holds the whole puzzle; give its name without --pieces");
        }
        if (problem.isPresent() && file.filter(BurrToolsFile::isNamedAsOne).isEmpty()) {
            throw InputException.invalid(
                    "--problem chooses a problem of a BurrTools file, whose name ends in .xmpuzzle");
        }
        if (file.isPresent() ? pieces.isPresent() : pieces.isPresent() != board.isPresent()) {
            throw InputException.invalid("give --pieces and --board, or a puzzle file");
        }
        Optional<Setting> saved = pieces.isPresent() ? Optional.empty() : Optional.of(read(console));
        Optional<PieceList> typed = text(console, "pieces", pieces).map(PieceList.Text::new);
        Setting setting = new Setting(
                Optional.empty(),
                saved.flatMap(Setting::name),
                grid.or(() -> saved.flatMap(Setting::grid)),
                typed.or(() -> saved.map(Setting::pieces)).orElseThrow(),
                text(console, "board", board)
                        .<Lines>map(Lines.Joined::new)
                        .or(() -> saved.map(Setting::board))
                        .orElseThrow(),
                use.or(() -> saved.flatMap(Setting::use)),
                placedDrawing(console).or(() -> saved.flatMap(Setting::placed)),
                saved.flatMap(Setting::labels),
                leave.isEmpty() ? saved.flatMap(Setting::leave) : Optional.of(leave),
                saved.flatMap(Setting::colours),
                saved.flatMap(Setting::fits),
                noFlip ? Optional.of(false) : saved.flatMap(Setting::flip),
                noTurn ? Optional.of(false) : saved.flatMap(Setting::turn),
                mirrors.or(() -> saved.flatMap(Setting::mirrors)));
        if (use.isPresent() && setting.pieces().allHaveCounts()) {
            throw InputException.invalid(
                    "--use is for pieces that have no count, and every piece in the file has one; change the counts there");
        }
        if (noFlip && setting.turn().orElse(true) && Setting.isSolid(setting.puzzle())) {
            throw InputException.invalid(
                    "--no-flip has no effect in three dimensions, where turning a piece can turn it over; leave it out");
        }
        return setting;
    }

    /**
     * Reads the puzzle file. Some errors in its drawings appear only after the flags are applied, so this also tells
     * the console to report those errors against the file.
     */
    private Setting read(Console console) throws IOException {
        Source source = new Source(console, file.orElse(Source.STANDARD));
        Setting saved = (BurrToolsFile.isNamedAsOne(source.name()) ? imported(source) : source.json(PuzzleFile.class))
                .setting();
        console.origin("labels", source.shown() + ", in labels");
        console.origin("colours", source.shown() + ", in colours");
        if (board.isEmpty()) {
            console.origin("board", source.shown() + ", in board");
        }
        if (placed.isEmpty()) {
            console.origin("placed", source.shown() + ", in placed");
        }
        return saved;
    }

    private PuzzleFile imported(Source source) throws IOException {
        BurrToolsOps.Imported imported =
                BurrToolsOps.convert(new BurrToolsOps.Import(BurrToolsFile.read(source), problem));
        source.console().origin("", "");
        List<String> named = new ArrayList<>();
        for (int i = 0; i < imported.problems().size(); i++) {
            if (!imported.problems().get(i).isEmpty()) {
                named.add((i + 1) + " is " + Words.quote(imported.problems().get(i)));
            }
        }
        if (problem.isEmpty() && imported.problems().size() > 1) {
            source.console()
                    .say("bestmove: this is the first of the file's "
                            + imported.problems().size() + " problems; choose another with --problem"
                            + (named.isEmpty() ? "" : " (" + String.join(", ", named) + ")"));
        }
        return imported.puzzle();
    }

    private Optional<Lines> placedDrawing(Console console) throws IOException {
        if (placed.isEmpty()) {
            return Optional.empty();
        }
        String flag = placed.get();
        String text = Source.textOrFile(console, "placed", flag);
        if (text.isBlank() && !text.equals(flag)) {
            console.say("bestmove: " + Words.quote(flag) + " is empty, so no piece is placed");
        } else if (text.equals(flag) && flag.matches("\\w++/\\w.*") && new File(flag.split("/", 2)[0]).isDirectory()) {
            console.origin("placed", "--placed, which names no file and so is read as a drawing");
        }
        return Optional.of(new Lines.Joined(Instructions.drawingIn(text)));
    }

    private static Optional<String> text(Console console, String field, Optional<String> flag) throws IOException {
        return flag.isEmpty() ? flag : Optional.of(Source.textOrFile(console, field, flag.get()));
    }
}
