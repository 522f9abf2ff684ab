"""The interfaces between a flow and its surroundings: the frontend, a table and a lobby."""
