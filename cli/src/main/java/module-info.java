/** The command line. Users rely on its commands, flags and exit codes. Its classes are internal. */
module dev.bestmove.cli {
    requires static org.jspecify;
    requires com.samskivert.jmustache;
    requires dev.bestmove.api;
    requires dev.bestmove.judge;
    requires dev.bestmove.stress;
    requires dev.bestmove.web;
    requires info.picocli;
    requires java.xml;
    requires org.apache.commons.csv;

    opens dev.bestmove.cli to
            info.picocli;
    opens dev.bestmove.cli.console to
            info.picocli;
    opens dev.bestmove.cli.contest to
            info.picocli;
    opens dev.bestmove.cli.match3 to
            com.samskivert.jmustache,
            info.picocli;
    opens dev.bestmove.cli.pieces to
            info.picocli;
    opens dev.bestmove.cli.rummy to
            info.picocli;
}
