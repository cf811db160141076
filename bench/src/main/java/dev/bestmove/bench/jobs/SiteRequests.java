package dev.bestmove.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The README's jobs as requests, which is how a browser is given them. */
enum SiteJobs {
    TURN("a Rummikub turn, with its steps"),
    GIN("a gin hand's deadwood and melds"),
    GIN_ARENA("an arena of 1,000 matches of gin"),
    RUMMIKUB_ARENA("an arena of 200 games of Rummikub"),
    MOVES("300,000 match-3 moves on 9 x 9"),
    PENTOMINOES("the pentomino tilings of 6 x 10"),
    DOMINOES("the domino tilings of 8 x 8"),
    SOMA("the solutions of the Soma cube");

    final String title;

    SiteJobs(String title) {
        this.title = title;
    }

    List<String> requests() {
        return switch (this) {
            case TURN ->
                RummikubTurns.GAMES.make(1000).stream()
                        .map(turn -> solve("rummikub", Words.spaced(turn.rack()), table(turn), turn.opened()))
                        .toList();
            case GIN ->
                Arrays.stream(HandJobs.deals(Rules.GIN, 11, 2000))
                        .map(dealt ->
                                solve("gin", Hand.of(Rules.GIN, dealt.cards()).toString(), "", true))
                        .toList();
            case GIN_ARENA -> oneThread("'op':'rummy.arena','rules':'gin','bots':['simple','simple'],'games':1000");
            case RUMMIKUB_ARENA ->
                oneThread("'op':'rummy.arena','rules':'rummikub','bots':['simple','simple'],'games':200");
            case MOVES ->
                oneThread("'op':'match3.simulate','bot':'random','games':10000,'level':{'rules':'plain','colours':6,"
                        + "'moves':30,'goals':{'score':1000000},'board':'" + "?????????/".repeat(8) + "?????????'}");
            case PENTOMINOES -> oneThread("'op':'pieces.pack','pieces':'pentominoes','board':'6x10','count':true");
            case DOMINOES -> oneThread("'op':'pieces.pack','pieces':'##','use':'any','board':'8x8','count':true");
            case SOMA -> oneThread("'op':'pieces.pack','pieces':'soma','board':'3x3x3','count':true,'distinct':false");
        };
    }

    private static String solve(String rules, String hand, String table, boolean opened) {
        Map<String, Object> fields =
                Map.of("op", "rummy.solve", "rules", rules, "hand", hand, "table", table, "opened", opened);
        return new String(Json.write(fields), UTF_8);
    }

    private static String table(RummikubJobs.Turn turn) {
        return turn.table().stream().map(Object::toString).collect(Collectors.joining(" | "));
    }

    private static List<String> oneThread(String fields) {
        return List.of(("{" + fields + ",'threads':1}").replace('\'', '"'));
    }

    /** From a request's text to its reply's, on the JVM. All the requests are one input, as they are in the browser. */
    Job job() {
        List<String> requests = requests();
        IntFunction<String> reply = i -> Reply.to("", requests.get(i).getBytes(UTF_8), Allowance.UNLIMITED)
                .text();
        Job lengths = Job.batched(
                requests.size(), requests.size(), i -> reply.apply(i).length());
        return new Job(
                1,
                requests.size(),
                lengths.run(),
                all -> IntStream.range(0, requests.size()).mapToObj(reply).collect(Collectors.joining(",", "[", "]")));
    }
}
