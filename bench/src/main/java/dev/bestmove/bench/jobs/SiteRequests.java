package dev.bestmove.bench.jobs;

import dev.bestmove.bench.harness.Benchmark;
import java.util.List;

/** The sets of JSON requests that are timed both in a browser and on the JVM. */
public enum SiteRequests {
    TURN("a Rummikub turn, with its steps"),
    GIN("a gin hand's deadwood and melds"),
    GIN_ARENA("an arena of 1,000 matches of gin"),
    RUMMIKUB_ARENA("an arena of 200 games of Rummikub"),
    MOVES("300,000 match-3 moves on 9 x 9"),
    PENTOMINOES("the pentomino tilings of 6 x 10"),
    DOMINOES("the domino tilings of 8 x 8"),
    SOMA("the solutions of the Soma cube");

    private final String title;

    SiteRequests(String title) {
        this.title = title;
    }

    /** The job that answers these requests on the JVM. Its arguments are the requests. */
    public Benchmark benchmark() {
        return new Benchmark(title, RequestJobs.class, requests());
    }

    private List<String> requests() {
        return switch (this) {
            case TURN ->
                TurnGroup.GAMES.turns(1000).stream().map(RummikubTurn::request).toList();
            case GIN -> BatchJobs.ginRequests(2000);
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

    private static List<String> oneThread(String fields) {
        return List.of(("{" + fields + ",'threads':1}").replace('\'', '"'));
    }
}
