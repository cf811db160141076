/** The HTTP API and the web page. The routes are a public contract, but the classes are not. */
module dev.bestmove.web {
    requires static org.jspecify;
    requires dev.bestmove.api;
    requires dev.bestmove.judge;
    requires io.javalin;
    requires org.eclipse.jetty.ee10.servlet;

    exports dev.bestmove.web to
            dev.bestmove.cli;
}
