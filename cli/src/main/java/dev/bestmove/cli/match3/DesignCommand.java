package dev.bestmove.cli.match3;

import dev.bestmove.api.json.JsonFile;
import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code match3 design}, which makes a new level for each wanted win rate. */
@Command(
        name = "design",
        description = "Make new levels from templates, each with a layout that gives a wanted win rate.",
        footer = "%nExample:%n  bestmove match3 design examples/templates --curve examples/curve.csv -o pack")
final class DesignCommand extends BotCommand {
    private static final String CONTACT_SHEET = "contact-sheet.html";

    /** A new level must look unlike this many of the levels on each side of it. */
    private static final int NEIGHBOURS = 30;

    @Parameters(
            arity = "0..*",
            paramLabel = "TEMPLATE",
            description = "Level files, or folders of them. New levels take their size, rules, kinds of"
                    + " obstacle and goal, and move limit.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "How many levels to make with --win-rate (default: one for each template).")
    Optional<Integer> count = Optional.empty();

    @Mixin
    CurveFlags.OrWinRate curve = new CurveFlags.OrWinRate();

    @Option(
            names = "--keep-colours",
            description = "Never add or remove a colour, even if no layout reaches the wanted rate.")
    boolean keepColours;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games measure each new level (default: 4000). Fewer are quicker, but less exact.")
    Optional<Long> games = Optional.empty();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "The folder for the levels and their contact sheet. A single level may go to a .json file"
                    + " instead, and is printed if this is omitted.")
    Optional<String> output = Optional.empty();

    @Mixin
    OutputFlags outputFlags = new OutputFlags();

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "NUMBER",
            description = "Make only the levels with these numbers again, and keep the rest of the folder's pack.")
    List<Integer> only = new ArrayList<>();

    @Override
    public int run(Console console) throws IOException {
        checkFlags();
        List<DesignOrder> orders = orders(console);
        NavigableMap<Integer, NamedLevel> kept = kept(console, orders);
        List<Integer> due = IntStream.range(0, orders.size())
                .filter(i -> !kept.containsKey(i))
                .boxed()
                .toList();
        if (output.isEmpty() && due.size() > 1 && !flags.json) {
            throw InputException.invalid(
                    "there are " + Words.count(due.size(), "level") + " to make; name their folder with -o");
        }
        List<String> names = due.stream().map(i -> orders.get(i).file()).toList();
        PackWriter pack = output.isEmpty()
                ? null
                : new PackWriter(console, outputFlags, output.get(), names, List.of(CONTACT_SHEET));
        TimeBudget time = new TimeBudget(flags.limit());
        Effort effort = flags.allowance(console).effort();

        NavigableMap<Integer, ContactSheet.Entry> levels = new TreeMap<>();
        kept.forEach((i, level) -> levels.put(i, measured(level, orders.get(i), time.share(2 * orders.size()))));
        for (int i : due) {
            // The first level has the seed itself, so that it is the one that the protocol gives.
            long ownSeed = i == 0 ? seed.value() : SeededRandom.stream(seed.value(), i);
            PackWriter.Made made = new OrderFiller(
                            orders.get(i),
                            Stream.concat(neighbours(levels, i).stream(), replaced(orders.get(i)).stream())
                                    .toList(),
                            keepColours,
                            new TimeBudget(time.share(orders.size() - levels.size())),
                            (template, limit) -> runs(template, games, limit).withSeed(ownSeed))
                    .fill();
            levels.put(i, ContactSheet.Entry.of(made));
            effort.report((double) (levels.size() - kept.size()) / due.size());
            if (pack != null) {
                pack.add(made);
            }
            flags.show(console, made.reply(), reply -> {
                if (pack == null) {
                    printAlone(console, reply);
                }
            });
        }
        if (pack != null) {
            finish(console, pack, List.copyOf(levels.values()), orders);
        }
        return Console.DONE;
    }

    private void checkFlags() {
        curve.requireEither();
        if (count.isPresent() && curve.file.isPresent()) {
            throw InputException.invalid("a curve makes one level for each row, so leave --count out");
        }
        if (output.isEmpty()) {
            outputFlags.refuseForceWithout("-o");
        }
        if (!only.isEmpty()
                && output.filter(name -> !PackWriter.isSingleFile(name)).isEmpty()) {
            throw InputException.invalid("--only changes a pack that exists; name its folder with -o");
        }
    }

    private List<DesignOrder> orders(Console console) throws IOException {
        List<NamedLevel> templates =
                NamedLevel.readOrInput(console, files).stream().distinct().toList();
        CurveFile sheet = curve.read(console);
        if (curve.file.isPresent()) {
            List<DesignOrder> orders = DesignOrder.from(sheet.rows(), templates);
            if (!sheet.unusedHeaders().isEmpty()) {
                console.say("bestmove: these columns of the curve are not used: "
                        + sheet.unusedHeaders().stream().map(Words::quote).collect(Collectors.joining(", ")));
            }
            console.origin("", "");
            return orders;
        }
        double rate = curve.winRate().orElseThrow();
        int wanted = Bounds.check("count", count.orElse(templates.size()), 1, DesignOrder.MAX_LEVELS);
        return wanted == 1 && output.filter(PackWriter::isSingleFile).isPresent()
                ? List.of(DesignOrder.forFile(new File(output.get()).getName(), rate, templates))
                : DesignOrder.alike(wanted, rate, templates);
    }

    /** Reads the levels that {@code --only} leaves as they are, by their places in the pack. */
    private NavigableMap<Integer, NamedLevel> kept(Console console, List<DesignOrder> orders) throws IOException {
        List<String> numbers = only.stream().map(Object::toString).toList();
        for (String number : numbers) {
            if (orders.stream().noneMatch(order -> order.number().equals(number))) {
                throw InputException.invalid(
                        "--only has " + number + ", but the pack has no level with that number; its levels go from "
                                + orders.get(0).number() + " to "
                                + orders.get(orders.size() - 1).number());
            }
        }
        NavigableMap<Integer, NamedLevel> kept = new TreeMap<>();
        for (int i = 0; i < orders.size() && !numbers.isEmpty(); i++) {
            Path file = Source.path(output.orElseThrow()).resolve(orders.get(i).file());
            if (!numbers.contains(orders.get(i).number())) {
                if (!Files.exists(file)) {
                    throw new FileSystemException(
                            file.toString(),
                            null,
                            "--only keeps this level, but it is missing; check the folder, or add "
                                    + orders.get(i).number() + " to --only");
                }
                kept.put(i, NamedLevel.read(console, file.toString()));
            }
        }
        return kept;
    }

    /** A level that is kept may have been edited, so it is measured again for the contact sheet. */
    private ContactSheet.Entry measured(NamedLevel level, DesignOrder order, Optional<Long> timeLimitMs) {
        LevelOps.Simulate runs = runs(level, games.or(() -> Optional.of(DesignOps.DEFAULT_GAMES)), timeLimitMs);
        return ContactSheet.Entry.of(
                order.title(), level.level(), order.winRate(), LevelOps.simulate(runs, Allowance.UNLIMITED));
    }

    /** The level that {@code --only} replaces, which the new one should not resemble. A broken file counts as none. */
    private Optional<LevelFile> replaced(DesignOrder order) {
        try {
            return only.isEmpty()
                    ? Optional.empty()
                    : Optional.of(JsonFile.read(
                            Files.readString(Source.path(output.orElseThrow()).resolve(order.file())),
                            LevelFile.class));
        } catch (IOException | InputException broken) {
            return Optional.empty();
        }
    }

    /** The levels that are nearest to a place in the pack, the nearest last. */
    private static List<LevelFile> neighbours(NavigableMap<Integer, ContactSheet.Entry> levels, int place) {
        return levels.subMap(place - NEIGHBOURS, true, place + NEIGHBOURS, true).entrySet().stream()
                .sorted(Comparator.comparingInt(level -> -Math.abs(level.getKey() - place)))
                .map(level -> level.getValue().level())
                .toList();
    }

    private void finish(Console console, PackWriter pack, List<ContactSheet.Entry> levels, List<DesignOrder> orders)
            throws IOException {
        boolean hasSheet = !PackWriter.isSingleFile(output.orElseThrow());
        if (hasSheet) {
            pack.write(
                    CONTACT_SHEET, ContactSheet.of(player().toString(), levels).html());
        }
        if (!flags.json) {
            PackTable.print(
                    console, pack.made(), "template", level -> level.source().name());
            pack.printSummary(orders.stream().map(DesignOrder::file).toList());
            if (hasSheet) {
                console.print("To see the levels, open " + pack.pathOf(CONTACT_SHEET) + ".");
            }
        }
    }

    /** The figures go to standard error, so that the output can be redirected to a level file. */
    private static void printAlone(Console console, DesignOps.Designed reply) {
        console.print(PackWriter.text(reply));
        console.say("bestmove: the bot wins " + Words.percent(reply.winRate())
                + LevelDrawing.basis(reply.low(), reply.high(), reply.games())
                + reply.note().map(" "::concat).orElse(""));
    }
}
