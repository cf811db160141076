package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

    /** A new level must look unlike this many of the levels before it. */
    private static final int NEIGHBOURS = 30;

    @Parameters(
            arity = "0..*",
            paramLabel = "TEMPLATE",
            description = "Level files, or folders of them. New levels take their size, rules, colours, kinds of"
                    + " obstacle and goal, and move limit.")
    List<String> files = new ArrayList<>();

    @Option(names = "--win-rate", paramLabel = "SHARE", description = "The wanted win rate, such as 0.4 or 40%%.")
    Optional<String> winRate = Optional.empty();

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "How many levels to make with --win-rate (default: one for each template).")
    Optional<Integer> count = Optional.empty();

    @Mixin
    CurveFlags curve = new CurveFlags();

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

    @Override
    public int run(Console console) throws IOException {
        curve.requireEither(winRate);
        List<DesignOrder> orders = orders(console);
        if (output.isEmpty()) {
            outputFlags.refuseForceWithout("-o");
            if (orders.size() > 1 && !flags.json) {
                throw InputException.invalid(
                        "there are " + Words.count(orders.size(), "level") + " to make; name their folder with -o");
            }
        }
        List<String> names = orders.stream().map(DesignOrder::file).toList();
        PackWriter pack = output.isEmpty()
                ? null
                : new PackWriter(console, outputFlags, output.get(), names, List.of(CONTACT_SHEET));
        TimeBudget time = new TimeBudget(flags.limit());
        Effort effort = flags.allowance(console).effort();
        List<PackWriter.Made> made = new ArrayList<>();
        for (DesignOrder order : orders) {
            PackWriter.Made level = design(order, made, new TimeBudget(time.share(orders.size() - made.size())));
            made.add(level);
            effort.report((double) made.size() / orders.size());
            if (pack != null) {
                pack.add(level);
            }
            flags.show(console, level.reply(), unused -> {});
        }
        if (pack != null) {
            finish(console, pack, made);
        } else if (!flags.json) {
            printAlone(console, made.get(0).reply());
        }
        return Console.DONE;
    }

    private List<DesignOrder> orders(Console console) throws IOException {
        if (count.isPresent() && winRate.isEmpty()) {
            throw InputException.invalid("a curve makes one level for each row, so leave --count out");
        }
        List<NamedLevel> templates =
                NamedLevel.readOrInput(console, files).stream().distinct().toList();
        List<RatesFile.Entry> rows = curve.rows(console);
        List<DesignOrder> orders = winRate.isEmpty()
                ? DesignOrder.from(rows, templates)
                : DesignOrder.alike(
                        Bounds.check("count", count.orElse(templates.size()), 1, DesignOrder.MAX_LEVELS),
                        Proportion.of("--win-rate", winRate.get()),
                        templates);
        console.origin("", "");
        return orders;
    }

    /** Tries the order's templates until one reaches the rate, and otherwise returns the nearest level. */
    private PackWriter.Made design(DesignOrder order, List<PackWriter.Made> earlier, TimeBudget time) {
        List<LevelFile> unlike = earlier.stream()
                .skip(Math.max(0, earlier.size() - NEIGHBOURS))
                .map(level -> level.reply().level())
                .toList();
        // The first level has the seed itself, so that it is the one that the protocol gives.
        long ownSeed = earlier.isEmpty() ? seed.value() : SeededRandom.stream(seed.value(), earlier.size());
        List<PackWriter.Made> tries = new ArrayList<>();
        for (NamedLevel template : order.templates()) {
            NamedLevel named =
                    new NamedLevel(template.source(), template.level().named(order.name()));
            LevelOps.Simulate runs = runs(named, games, time.share(1)).withSeed(ownSeed);
            DesignOps.Designed reply;
            try {
                reply = DesignOps.design(
                        new DesignOps.DesignLevel(runs, order.winRate(), Optional.of(unlike)), Allowance.UNLIMITED);
            } catch (InputException e) {
                if (tries.isEmpty() || !time.isSpent()) {
                    throw e;
                }
                break;
            }
            tries.add(new PackWriter.Made(order.name(), template, order.winRate(), reply));
            if (reply.reached() || time.isSpent()) {
                break;
            }
        }
        return tries.stream()
                .min(Comparator.comparing(
                                (PackWriter.Made level) -> !level.reply().reached())
                        .thenComparingDouble(level -> Math.abs(level.reply().winRate() - order.winRate())))
                .orElseThrow();
    }

    private void finish(Console console, PackWriter pack, List<PackWriter.Made> made) throws IOException {
        if (!pack.isSingleFile()) {
            pack.write(CONTACT_SHEET, ContactSheet.of(player().toString(), made).html());
        }
        if (!flags.json) {
            pack.print("template", level -> level.source().name());
            if (!pack.isSingleFile()) {
                console.print("To see them, open " + pack.pathOf(CONTACT_SHEET) + ".");
            }
        }
    }

    /** The figures go to standard error, so that the output can be redirected to a level file. */
    private static void printAlone(Console console, DesignOps.Designed reply) {
        console.print(PackWriter.text(reply));
        console.say("bestmove: the bot wins " + TextStyle.percent(reply.winRate()) + " ("
                + LevelDrawing.interval(reply.low(), reply.high()) + ") of " + Words.count(reply.games(), "game") + "."
                + reply.note().map(" "::concat).orElse(""));
    }
}
