package dev.bestmove.bench.fit;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.bots.Bot;
import dev.bestmove.rummy.bots.EmptyStock;
import dev.bestmove.rummy.bots.Expert;
import dev.bestmove.rummy.bots.Fitted;
import dev.bestmove.rummy.bots.Network;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.bots.Prospect;
import dev.bestmove.rummy.bots.Stakes;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Fits a network by play, from random weights, and writes it into the sources. It runs from the project's root, through
 * {@code bench/run fit}. One thread and fixed seeds give the same file every time.
 */
public final class Fit {
    private static final int UNITS = 48;
    /** The deals that are kept to be learned from again. */
    private static final int REMEMBERED = 4000;

    private static final int REPORTS = 20;

    private final Fitted game;
    private final Plan plan;
    private final DealRules rules;
    private final Network network;
    private final Dice dice = new Dice(-1);

    /** How one game is fitted. Each episode that is played is followed by {@code repeats} that are learned from. */
    private record Plan(Rules rules, int deals, int repeats, float lambda, List<Integer> marks) {}

    private static Plan plan(Fitted game) {
        return switch (game) {
            case GIN ->
                new Plan(
                        Rules.GIN_EAAI,
                        1_000_000,
                        1,
                        0.7f,
                        List.of(-70, -42, -30, -22, -10, -1, 1, 10, 22, 30, 42, 70));
            // These deals cost far more to play than to learn from.
            case OKEY -> new Plan(Rules.OKEY, 400_000, 4, 0.3f, List.of(-1, 0, 1));
            case INDIAN -> new Plan(Rules.INDIAN, 100_000, 6, 0.5f, List.of(-80, -40, -15, -1, 1, 15, 40, 80));
        };
    }

    private Fit(Fitted game) {
        this.game = game;
        plan = plan(game);
        rules = Internals.dealRules(plan.rules);
        DealState start = DealState.shuffled(rules, 0, new int[2], 0);
        DealState drawn = start.after(start.board.phase() == Board.Phase.OFFER ? Move.TAKE : Move.DRAW);
        int inputs = game.prospects(drawn.sight(), false).stream()
                .mapToInt(prospect -> prospect.inputs().length)
                .max()
                .orElseThrow();
        network = new Network(plan.marks.stream().mapToInt(mark -> mark).toArray(), inputs, UNITS);
    }

    /** Takes the game and, for a quicker trial, the number of deals to play. */
    public static void main(String[] args) throws IOException {
        Fit fit = new Fit(Words.choose("game", args[0], Fitted.values()));
        fit.run(args.length > 1 ? Math.max(REPORTS, Integer.parseInt(args[1])) : fit.plan.deals);
        fit.write(Path.of("rummy/src/main/resources/dev/bestmove/rummy/bots", Words.name(fit.game) + ".weights"));
    }

    private void run(int deals) {
        Learner learner = new Learner(network, plan.lambda, dice);
        List<Episode> memory = new ArrayList<>();
        Map<String, double[]> results = new TreeMap<>();
        for (int number = 0, stored = 0; number < deals; number++) {
            double done = (double) number / deals;
            Player opponent = opponent(number);
            List<Episode> episodes = play(number, opponent, done < 0.02, 0.06 * (1 - done) + 0.01);
            for (Episode episode : episodes) {
                if (memory.size() < REMEMBERED) {
                    memory.add(episode);
                } else {
                    memory.set(stored++ % REMEMBERED, episode);
                }
                for (int i = 0; i < plan.repeats; i++) {
                    learner.learn(memory.get(dice.below(memory.size())), 0.002 * (1 - done) * (1 - done) + 0.00002);
                }
            }
            if (opponent != Bot.EXPERT) {
                double[] sum = results.computeIfAbsent(opponent.toString(), name -> new double[2]);
                sum[0] += episodes.get(0).result();
                sum[1]++;
            }
            if ((number + 1) % (deals / REPORTS) == 0) {
                StringBuilder line = new StringBuilder(Words.count(number + 1L, "deal") + "; mean result against");
                results.forEach((name, sum) -> line.append(" " + name + " " + Words.decimal(sum[0] / sum[1], 3)));
                System.out.println(line);
                results.clear();
            }
        }
    }

    /** {@link Bot#EXPERT} stands for the network itself. */
    private Player opponent(int number) {
        if (game == Fitted.GIN) {
            return List.of(Bot.SIMPLE, Bot.PATIENT, Bot.SIMPLE, Bot.PATIENT, Bot.EXPERT)
                    .get(number % 5);
        }
        return number % 10 == 0 ? Bot.PATIENT : Bot.EXPERT;
    }

    /** Plays one deal. The network's seats now and then make a move that they do not think best. */
    private List<Episode> play(int number, Player opponent, boolean guided, double curiosity) {
        int[] totals = new int[2];
        Arrays.setAll(totals, seat -> rules.matchTo() > 0 && dice.below(3) > 0 ? dice.below(rules.matchTo()) : 0);
        // Negative, and so never a seed that an arena deals from.
        DealState deal = DealState.shuffled(rules, dice.below(2), totals, -1L - number);
        List<List<Prospect>> chosen = List.of(new ArrayList<>(), new ArrayList<>());
        while (!deal.isOver() && deal.board.actions() < 400) {
            Sight sight = deal.sight();
            if (sight.seat() == 1 && opponent != Bot.EXPERT) {
                deal = deal.after(opponent.choose(sight, dice));
                continue;
            }
            if (EmptyStock.applies(sight)) {
                deal = deal.after(Bot.EXPERT.choose(sight, dice));
                continue;
            }
            List<Prospect> prospects = game.prospects(sight, false);
            Prospect prospect = prospects.get(guided ? imitate(sight, prospects) : pick(sight, prospects, curiosity));
            // What follows a take is learned from the discard that is really made.
            if (prospect.move().kind() != Move.Kind.TAKE) {
                chosen.get(sight.seat()).add(prospect);
            }
            deal = deal.after(prospect.move());
        }
        List<Episode> episodes = new ArrayList<>();
        for (int seat = 0; seat < (opponent == Bot.EXPERT ? 2 : 1); seat++) {
            episodes.add(Episode.of(
                    chosen.get(seat), deal.isOver() ? new Stakes(deal.board.setup, seat).result(deal.outcome()) : 0));
        }
        return episodes;
    }

    /** A network of random weights would never finish a deal, so the first ones are played as a yardstick would. */
    private int imitate(Sight sight, List<Prospect> prospects) {
        Move move = Bot.SIMPLE.choose(sight, dice);
        return Math.max(0, prospects.stream().map(Prospect::move).toList().indexOf(move));
    }

    private int pick(Sight sight, List<Prospect> prospects, double curiosity) {
        double[] worths = network.worths(prospects, new Stakes(sight.setup(), sight.seat()));
        int best = Expert.best(prospects, worths);
        if (prospects.size() == 1 || prospects.get(best).wins() || dice.below(1000) >= 1000 * curiosity) {
            return best;
        }
        worths[best] = Double.NEGATIVE_INFINITY;
        return dice.below(2) == 0 ? Expert.best(prospects, worths) : dice.below(prospects.size());
    }

    private void write(Path file) throws IOException {
        List<String> lines = new ArrayList<>();
        lines.add(Words.spaced(Arrays.stream(network.marks).boxed().toList()));
        for (float[] row : network.rows()) {
            lines.add(Words.spaced(IntStream.range(0, row.length)
                    .mapToObj(i -> Words.decimal(row[i], 5))
                    .toList()));
        }
        Files.writeString(file, String.join("\n", lines) + "\n");
    }
}
