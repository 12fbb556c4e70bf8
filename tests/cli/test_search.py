"""pentamaze search."""

from command import FIXTURES, run, run_json, scratch


def test_shortest_methods_agree_with_solve_on_a_files_own_grid():
    with scratch() as folder:
        run("generate", "--size", 15, "--seed", 4, "--braid", 1, "-o", folder / "loops.txt")
        for path in (folder / "loops.txt", FIXTURES / "import" / "lines.txt"):
            steps = run_json("solve", path)["steps"]
            found = {method: run_json("search", path, "--method", method)
                     for method in ("bfs", "dfs", "dijkstra", "greedy", "astar")}
            assert [found[method]["steps"] for method in ("bfs", "dijkstra", "astar")] == [steps] * 3
            assert found["dfs"]["steps"] >= steps and found["greedy"]["steps"] >= steps
            assert found["astar"]["visited"] <= found["dijkstra"]["visited"] == found["bfs"]["visited"]


def test_no_way_counts_every_cell_in_reach():
    with scratch() as folder:
        (folder / "shut.txt").write_text("#######\n#S  #E#\n#   # #\n#######\n")
        assert run_json("search", folder / "shut.txt", "--method", "AStar", status=1) == {
            "method": "astar", "solvable": False, "visited": 6}


def test_a_generated_maze_is_searched_cell_by_cell():
    with scratch() as folder:
        run("generate", "--size", "5x1", "-o", folder / "row.maze")
        assert run("search", folder / "row.maze").stdout == "Steps: 4\nVisited: 5\n"
        assert "astar" in run("search", folder / "row.maze", "--method", "magic", status=2).stderr
    assert "no grid" in run("search", FIXTURES / "version-1.maze", status=2).stderr
