package dev.bestmove.match3.grid;

/** A blocker that fixes a piece in place. The piece still counts in lines, and a line or a blast breaks the lock. */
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
