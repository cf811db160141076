package dev.bestmove.match3.grid;

/** Holds a piece, which still counts in lines. */
final class Lock implements Blocker {
    @Override
    public String name() {
        return "lock";
    }

    @Override
    public String plural() {
        return "locks";
    }

    @Override
    public String symbol() {
        return ":l";
    }

    @Override
    public long breaksAt(long lined, long beside, long blasted) {
        return lined | blasted;
    }
}
