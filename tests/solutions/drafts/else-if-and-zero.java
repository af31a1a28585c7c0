import java.util.*;

class Solution {
    static class Position {
        final int row, col, moves;
        final boolean horizontal;

        Position(int row, int col, boolean horizontal, int moves) {
            this.row = row;
            this.col = col;
            this.horizontal = horizontal;
            this.moves = moves;
        }

        String key() {
            return row + ":" + col + ":" + horizontal;
        }
    }

    private int[][] board;

    private boolean isFree(int row, int col) {
        return row < board.length && col < board.length && board[row][col] == 0;
    }

    private List<Position> successors(Position p) {
        List<Position> list = new ArrayList<>();
        if (p.horizontal) {
            if (isFree(p.row, p.col + 2)) {
                list.add(new Position(p.row, p.col + 1, true, p.moves + 1));
            } else if (isFree(p.row + 1, p.col) && isFree(p.row + 1, p.col + 1)) {
                list.add(new Position(p.row + 1, p.col, true, p.moves + 1));
                list.add(new Position(p.row, p.col, false, p.moves + 1));
            }
        } else {
            if (isFree(p.row + 2, p.col)) {
                list.add(new Position(p.row + 1, p.col, false, p.moves + 1));
            }
            if (isFree(p.row, p.col + 1) && isFree(p.row + 1, p.col + 1)) {
                list.add(new Position(p.row, p.col + 1, false, p.moves + 1));
                list.add(new Position(p.row, p.col, true, p.moves + 1));
            }
        }
        return list;
    }

    public int minimumMoves(int[][] grid) {
        board = grid;
        Set<String> explored = new HashSet<>();
        Deque<Position> frontier = new ArrayDeque<>();
        frontier.addLast(new Position(0, 0, true, 0));
        while (!frontier.isEmpty()) {
            Position p = frontier.removeFirst();
            if (p.horizontal && p.row == grid.length - 1 && p.col == grid.length - 2) {
                return p.moves;
            }
            for (Position next : successors(p)) {
                if (explored.add(next.key())) {
                    frontier.addLast(next);
                }
            }
        }
        return 0;
    }
}
