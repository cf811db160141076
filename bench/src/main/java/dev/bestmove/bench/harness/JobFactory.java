package dev.bestmove.bench.harness;

import java.io.IOException;
import java.util.List;

/** Creates jobs in the JVM that times them. An implementation is a public class with a public default constructor. */
public interface JobFactory {
    /** Creates the job that the arguments name, with its inputs. */
    Job create(List<String> args) throws IOException;
}
