class Solution {
    public int minimumMoves(int[][] grid) {
        int len = grid.length;
        boolean[][] seenH = new boolean[len][len];
        boolean[][] seenV = new boolean[len][len];
        List<int[]> current = new ArrayList<>();
        current.add(new int[]{0, 0, 0});
        seenH[0][0] = true;
        int count = 0;

        while(!current.isEmpty()){
            List<int[]> upcoming = new ArrayList<>();
            for(int[] p : current){
                int i = p[0];
                int j = p[1];
                if(p[2] == 0){
                    if(i == len-1 && j == len-2) return count;
                    boolean below = i+1 < len && grid[i+1][j] == 0 && grid[i+1][j+1] == 0;
                    //move right
                    if(j+2 < len && grid[i][j+2] == 0 && !seenH[i][j+1]){
                        seenH[i][j+1] = true;
                        upcoming.add(new int[]{i, j+1, 0});
                    }
                    //move down
                    if(below && !seenH[i+1][j]){
                        seenH[i+1][j] = true;
                        upcoming.add(new int[]{i+1, j, 0});
                    }
                    //rotate
                    if(below && !seenV[i][j]){
                        seenV[i][j] = true;
                        upcoming.add(new int[]{i, j, 1});
                    }
                }else{
                    boolean beside = j+1 < len && grid[i][j+1] == 0 && grid[i+1][j+1] == 0;
                    //move right
                    if(beside && !seenV[i][j+1]){
                        seenH[i][j+1] = true;
                        upcoming.add(new int[]{i, j+1, 1});
                    }
                    //move down
                    if(i+2 < len && grid[i+2][j] == 0 && !seenV[i+1][j]){
                        seenV[i+1][j] = true;
                        upcoming.add(new int[]{i+1, j, 1});
                    }
                    //rotate
                    if(beside && !seenH[i][j]){
                        seenH[i][j] = true;
                        upcoming.add(new int[]{i, j, 0});
                    }
                }
            }
            current = upcoming;
            count++;
        }
        return -1;
    }
}
