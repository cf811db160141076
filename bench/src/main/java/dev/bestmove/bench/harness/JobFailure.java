package dev.bestmove.bench.harness;

/** Thrown when a job or a command cannot run on a build, for example because the build lacks a method or a preset. */
public final class JobFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public JobFailure(String reason) {
        super(reason);
    }
}
