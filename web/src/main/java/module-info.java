/** The HTTP routes and the page. Its contract is the routes, not its classes. */
module dev.bestmove.web {
    requires static org.jspecify;
    requires dev.bestmove.api;
    requires dev.bestmove.judge;
    requires io.javalin;
    requires org.eclipse.jetty.ee10.servlet;

    exports dev.bestmove.web to
            dev.bestmove.cli;
}
