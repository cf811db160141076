package dev.bestmove.bench.fit;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.bots.Bot;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.bots.declare.IndianBots;
import dev.bestmove.rummy.bots.declare.OkeyBots;
import dev.bestmove.rummy.bots.knock.KnockBots;
import dev.bestmove.rummy.bots.model.MoveFeatures;
import dev.bestmove.rummy.bots.model.Network;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.games.KnockGame;
import dev.bestmove.rummy.games.OkeyGame;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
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
 * Trains one of the {@code expert} bot's networks by self-play, starting from random weights, and writes it into the
 * sources. Run it with {@code bench/run fit}. It uses one thread and fixed seeds, so it writes the same file every
 * time.
 */
public final class Fit {
    private static final int UNITS = 48;
    /** How many deals are kept in the replay buffer. */
    private static final int REPLAY_BUFFER_SIZE = 4000;

    private static final int REPORTS = 20;

    private final TrainedModel game;
    private final Plan plan;
    private final DealRules rules;
    private final Network network;
    private final SeededRandom random = new SeededRandom(-1);

    /**
     * How one game's network is trained. After each deal that is played, {@code repeats} remembered deals are learned
     * from. {@code binEdges} are the boundaries of the network's bins.
     */
    private record Plan(
            TrainedModel model, Rules rules, int deals, int repeats, float lambda, List<Integer> binEdges) {}

    private static final Map<String, Plan> PLANS = new TreeMap<>(Map.of(
            "gin",
            new Plan(
                    KnockBots.GIN,
                    Rules.GIN_EAAI,
                    1_000_000,
                    1,
                    0.7f,
                    List.of(-70, -42, -30, -22, -10, -1, 1, 10, 22, 30, 42, 70)),
            // These deals cost far more to play than to learn from, so each is learned from more often.
            "okey",
            new Plan(OkeyBots.OKEY, Rules.OKEY, 400_000, 4, 0.3f, List.of(-1, 0, 1)),
            "indian",
            new Plan(IndianBots.INDIAN, Rules.INDIAN, 100_000, 6, 0.5f, List.of(-80, -40, -15, -1, 1, 15, 40, 80))));

    private Fit(Plan plan) {
        this.plan = plan;
        game = plan.model;
        rules = Internals.dealRules(plan.rules);
        DealState start = DealState.shuffled(rules, 0, new int[2], 1, 0);
        DealState drawn = start.after(start.publicState.phase() == Phase.OFFER ? Move.TAKE : Move.DRAW);
        int inputs = game.candidates(drawn.view(), false).stream()
                .mapToInt(candidate -> candidate.inputs().length)
                .max()
                .orElseThrow();
        network = new Network(plan.binEdges.stream().mapToInt(mark -> mark).toArray(), inputs, UNITS);
    }

    /** Takes the game and, for a quicker trial, the number of deals to play. */
    public static void main(String[] args) throws IOException {
        Fit fit = new Fit(Words.lookUp("game", args[0], PLANS));
        fit.run(args.length > 1 ? Math.max(REPORTS, Integer.parseInt(args[1])) : fit.plan.deals);
        fit.write(Path.of("rummy/src/main/resources/dev/bestmove/rummy/bots/model", fit.game.name + ".weights"));
    }

    private void run(int deals) {
        Learner learner = new Learner(network, plan.lambda, random);
        List<Episode> memory = new ArrayList<>();
        Map<String, double[]> results = new TreeMap<>();
        for (int number = 0, stored = 0; number < deals; number++) {
            double done = (double) number / deals;
            Player opponent = opponent(number);
            List<Episode> episodes = play(number, opponent, done < 0.02, 0.06 * (1 - done) + 0.01);
            for (Episode episode : episodes) {
                if (memory.size() < REPLAY_BUFFER_SIZE) {
                    memory.add(episode);
                } else {
                    memory.set(stored++ % REPLAY_BUFFER_SIZE, episode);
                }
                for (int i = 0; i < plan.repeats; i++) {
                    learner.learn(memory.get(random.below(memory.size())), 0.002 * (1 - done) * (1 - done) + 0.00002);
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

    /** Picks the opponent for the deal with this number. {@link Bot#EXPERT} stands for the network being trained. */
    private Player opponent(int number) {
        if (rules.game instanceof KnockGame) {
            return List.of(Bot.SIMPLE, Bot.PATIENT, Bot.SIMPLE, Bot.PATIENT, Bot.EXPERT)
                    .get(number % 5);
        }
        return number % 10 == 0 ? Bot.PATIENT : Bot.EXPERT;
    }

    /** Plays one deal. The network's seats now and then make a move that they do not think best. */
    private List<Episode> play(int number, Player opponent, boolean guided, double exploration) {
        int[] totals = new int[2];
        int matchTo = plan.rules.matchRules().matchTo();
        Arrays.setAll(totals, seat -> matchTo > 0 && random.below(3) > 0 ? random.below(matchTo) : 0);
        // Negative, and so never a seed that an arena deals from.
        DealState deal = DealState.shuffled(rules, random.below(2), totals, 1, -1L - number);
        List<List<MoveFeatures>> chosen = List.of(new ArrayList<>(), new ArrayList<>());
        while (!deal.isOver() && deal.publicState.actions() < 400) {
            SeatView view = deal.view();
            if (view.seat() == 1 && opponent != Bot.EXPERT) {
                deal = deal.after(opponent.choose(view, random));
                continue;
            }
            // Okey with an empty stock is played by a fixed rule, so the network learns nothing from it.
            if (rules.game instanceof OkeyGame && view.state().stock() == 0) {
                deal = deal.after(Bot.EXPERT.choose(view, random));
                continue;
            }
            List<MoveFeatures> candidates = game.candidates(view, false);
            MoveFeatures candidate =
                    candidates.get(guided ? imitate(view, candidates) : pick(view, candidates, exploration));
            // What follows a take is learned from the discard that is really made.
            if (candidate.move().kind() != Kind.TAKE) {
                chosen.get(view.seat()).add(candidate);
            }
            deal = deal.after(candidate.move());
        }
        List<Episode> episodes = new ArrayList<>();
        for (int seat = 0; seat < (opponent == Bot.EXPERT ? 2 : 1); seat++) {
            episodes.add(Episode.of(
                    chosen.get(seat),
                    deal.isOver() ? new Stakes(deal.publicState.setup, seat).result(deal.outcome()) : 0));
        }
        return episodes;
    }

    /**
     * Returns the index of the candidate that {@code simple} would choose. The first deals are played this way, because
     * a network with random weights would never finish a deal.
     */
    private int imitate(SeatView view, List<MoveFeatures> candidates) {
        Move move = Bot.SIMPLE.choose(view, random);
        return Math.max(0, candidates.stream().map(MoveFeatures::move).toList().indexOf(move));
    }

    private int pick(SeatView view, List<MoveFeatures> candidates, double exploration) {
        double[] worths = network.worths(candidates, new Stakes(view.setup(), view.seat()));
        int best = TrainedModel.best(candidates, worths);
        if (candidates.size() == 1 || candidates.get(best).wins() || random.below(1000) >= 1000 * exploration) {
            return best;
        }
        worths[best] = Double.NEGATIVE_INFINITY;
        return random.below(2) == 0 ? TrainedModel.best(candidates, worths) : random.below(candidates.size());
    }

    private void write(Path file) throws IOException {
        List<String> lines = new ArrayList<>();
        lines.add(Words.spaced(Arrays.stream(network.binEdges).boxed().toList()));
        for (float[] row : network.rows()) {
            lines.add(Words.spaced(IntStream.range(0, row.length)
                    .mapToObj(i -> Words.decimal(row[i], 5))
                    .toList()));
        }
        Files.writeString(file, String.join("\n", lines) + "\n");
    }
}
