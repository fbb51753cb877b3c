@rem Stands in on Windows for the exec in the npm scripts, which elsewhere lets signals reach the server.
@%*
