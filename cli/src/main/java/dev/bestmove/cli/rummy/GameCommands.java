package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.BotChoice;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.rummy.AdviceOps;
import dev.bestmove.api.rummy.DealRecord;
import dev.bestmove.api.rummy.GameOps;
import dev.bestmove.api.rummy.SeatView;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that referee a deal, choose an action, and review one. */
final class GameCommands {
    private GameCommands() {}

    /** Splits a flag's value into items at commas, semicolons and line breaks. Blank items are dropped. */
    private static List<String> items(String text) {
        return Stream.of(text.split("[,;\\r\\n]", -1))
                .filter(item -> !item.isBlank())
                .map(String::strip)
                .toList();
    }

    private static List<Integer> numbers(String flag, String text) {
        List<Integer> numbers = new ArrayList<>();
        for (String item : items(text.replace(' ', ','))) {
            if (!item.matches("-?[0-9]{1,9}")) {
                throw Words.expected(item, "whole numbers in " + flag + ", such as 0,12");
            }
            numbers.add(Integer.parseInt(item));
        }
        return numbers;
    }

    /** The {@code --samples} flag, which the commands that make estimates share. */
    static final class SamplingFlags {
        @Option(
                names = "--samples",
                paramLabel = "N",
                description = "How many guesses at the hidden cards to play out (default: 200; 60 in Rummikub).")
        Optional<Integer> samples = Optional.empty();
    }

    @Command(
            name = "game",
            description = "Replay a deal's actions, then show whose turn it is and what is legal, or the final scores.",
            footer = "%nExample:%n  bestmove rummy game --rules gin --seed 7 --actions \"pass, pass, draw\"")
    static final class Referee extends RummyCommands.UnderRules {
        @Option(names = "--players", paramLabel = "N", description = "How many play (default: 2).")
        Optional<Integer> players = Optional.empty();

        @Option(
                names = "--deck",
                paramLabel = "CARDS|FILE",
                description = "The order of the deck. Any cards that you leave out follow it, shuffled by the seed.")
        Optional<String> deck = Optional.empty();

        @Option(names = "--first", paramLabel = "SEAT", description = "The seat that begins (default: 0).")
        Optional<Integer> first = Optional.empty();

        @Option(names = "--totals", paramLabel = "A,B", description = "The match's totals so far, by seat.")
        Optional<String> totals = Optional.empty();

        @Option(names = "--actions", paramLabel = "A,B", description = "The actions so far, with commas between them.")
        String actions = "";

        @Mixin
        Seed seed = new Seed();

        @Mixin
        ReplyFlags flags = new ReplyFlags();

        @Override
        public int run(Console console) throws IOException {
            DealRecord request = new DealRecord(
                    Optional.empty(),
                    rules(console),
                    players,
                    Optional.empty(),
                    seed.field(),
                    deck.isEmpty() ? deck : Optional.of(Source.textOrFile(console, "deck", deck.get())),
                    first,
                    totals.map(text -> numbers("--totals", text)),
                    Optional.empty(),
                    Optional.of(items(actions)));
            flags.show(
                    console,
                    GameOps.game(request, Allowance.UNLIMITED),
                    GamePrinter.under(request.rules(), console)::state);
            return Console.DONE;
        }
    }

    @Command(
            name = "choose",
            description =
                    "Estimate your best action in a real game. Give every action so far (--log), or what you see now.",
            footer = "%nExample:%n  bestmove rummy choose --rules gin --hand \"AS 2S 3S 7H 7D 7C 9C 10C JC 4H KD\""
                    + " --pile \"KS QH\"")
    static final class Choose extends RummyCommands.UnderRules {
        @Option(names = "--hand", required = true, paramLabel = "CARDS", description = "Your cards now.")
        String hand = "";

        @Option(names = "--seat", paramLabel = "SEAT", description = "Your seat number, counted from 0 (default: 0).")
        Optional<Integer> seat = Optional.empty();

        @Option(names = "--players", paramLabel = "N", description = "How many play (default: 2).")
        Optional<Integer> players = Optional.empty();

        @Option(
                names = "--log",
                paramLabel = "A,B",
                description = "Every action so far: \"0 pass, 1 take, 1 discard KD\".")
        Optional<String> log = Optional.empty();

        @Option(
                names = {"--upcard", "--first-upcard"},
                paramLabel = "CARD",
                description =
                        "The first card that was turned up in the deal, and not the top of the pile now. Oklahoma gin needs it.")
        Optional<String> upcard = Optional.empty();

        @Option(names = "--indicator", paramLabel = "TILE", description = "Okey: the tile turned up.")
        Optional<String> indicator = Optional.empty();

        @Option(names = "--cut", paramLabel = "CARD", description = "Indian rummy: the card whose rank is wild.")
        Optional<String> cut = Optional.empty();

        @Option(names = "--totals", paramLabel = "A,B", description = "The match's totals so far, by seat.")
        Optional<String> totals = Optional.empty();

        @Option(names = "--pile", paramLabel = "CARDS", description = "All the discards, the top one last.")
        Optional<String> pile = Optional.empty();

        @Option(
                names = "--taken",
                paramLabel = "CARD",
                description = "The card that you have just taken from the pile.")
        Optional<String> taken = Optional.empty();

        @Option(
                names = "--known",
                paramLabel = "CARDS",
                description = "Cards you know the others hold, starting with the next player. Put | between players.")
        Optional<String> known = Optional.empty();

        @Option(names = "--table", paramLabel = "MELDS", description = "The melds on the table, with | between them.")
        Optional<String> table = Optional.empty();

        @Option(names = "--sizes", paramLabel = "A,B", description = "How many tiles each seat holds, yours too.")
        Optional<String> sizes = Optional.empty();

        @Option(
                names = "--opened",
                paramLabel = "SEATS",
                description = "The seats that have opened (default: worked out from --sizes and --table).")
        Optional<String> opened = Optional.empty();

        @Option(names = "--dropped", paramLabel = "SEATS", description = "The seats that have dropped.")
        Optional<String> dropped = Optional.empty();

        @Option(names = "--bot", paramLabel = "NAME", description = "Which bot: simple, patient or expert (default).")
        Optional<String> bot = Optional.empty();

        @Mixin
        SamplingFlags sampling = new SamplingFlags();

        @Mixin
        Seed seed = new Seed();

        @Mixin
        Threads threads = new Threads();

        @Mixin
        ReplyFlags.Timed flags = new ReplyFlags.Timed();

        @Override
        public int run(Console console) throws IOException {
            for (String flag :
                    List.of("hand", "log", "upcard", "indicator", "cut", "pile", "taken", "known", "table")) {
                console.origin("view." + flag, "--" + flag);
            }
            AdviceOps.Choose request = new AdviceOps.Choose(
                    rules(console),
                    view(),
                    new BotChoice(bot, Optional.empty(), Optional.empty()),
                    seed.field(),
                    new AdviceOps.Sampling(sampling.samples, threads.field(), flags.limit()));
            flags.show(
                    console,
                    AdviceOps.choose(request, flags.allowance(console)),
                    GamePrinter.under(request.rules(), console)::chosen);
            return Console.DONE;
        }

        private SeatView view() {
            Optional<List<Integer>> sums = totals.map(text -> numbers("--totals", text));
            Optional<List<Integer>> racks = sizes.map(text -> numbers("--sizes", text));
            int count = players.or(() -> sums.or(() -> racks).map(List::size)).orElse(Math.max(2, seat.orElse(0) + 1));
            return new SeatView(
                    seat,
                    players,
                    Optional.empty(),
                    hand,
                    upcard,
                    indicator,
                    cut,
                    log.map(GameCommands::items),
                    sums,
                    Optional.empty(),
                    Optional.empty(),
                    pile,
                    taken,
                    table,
                    Optional.empty(),
                    racks,
                    known.map(text -> bySeat(text, count)),
                    opened.map(text -> numbers("--opened", text)),
                    dropped.map(text -> numbers("--dropped", text)),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty());
        }

        /**
         * Converts {@code --known} to a list with an entry for each seat. The flag lists only the other players, in the
         * order of play.
         */
        private List<String> bySeat(String others, int count) {
            List<String> cards = new ArrayList<>(List.of(("|" + others).split("\\|", -1)));
            cards.addAll(Collections.nCopies(Math.max(0, Math.min(count, 6) - cards.size()), ""));
            Collections.rotate(cards, seat.orElse(0));
            return cards;
        }
    }

    @Command(
            name = "review",
            description = "Estimate where a player lost the most in a recorded deal.",
            footer = "%nExample:%n  bestmove rummy review examples/gin-deal.json")
    static final class ReviewCommand extends Action {
        @Parameters(
                paramLabel = "RECORD",
                description = "A file from play --record or arena --record; - for standard input.")
        String file = "";

        @Option(names = "--deal", paramLabel = "N", description = "Which deal of the file to review, counted from 1.")
        Optional<Long> deal = Optional.empty();

        @Option(
                names = "--seat",
                paramLabel = "SEAT",
                description = "The seat to review (default: 0, which is your seat in rummy play).")
        Optional<Integer> seat = Optional.empty();

        @Mixin
        SamplingFlags sampling = new SamplingFlags();

        @Mixin
        Threads threads = new Threads();

        @Mixin
        ReplyFlags.Timed flags = new ReplyFlags.Timed();

        @Override
        public int run(Console console) throws IOException {
            DealRecord record = RecordFile.read(console, file, deal);
            AdviceOps.Judge request = new AdviceOps.Judge(
                    record, seat, Optional.empty(), Optional.empty(), Optional.empty(), new AdviceOps.Sampling(sampling.samples, threads.field(), flags.limit()));
            String player = "Seat " + seat.orElse(0);
            flags.show(
                    console,
                    AdviceOps.review(request, flags.allowance(console)),
                    review -> GamePrinter.under(record.rules(), console)
                            .review(
                                    review,
                                    player
                                            + record.names()
                                                    .map(all -> " (" + Words.escape(all.get(seat.orElse(0))) + ")")
                                                    .orElse("")));
            return Console.DONE;
        }
    }
}
