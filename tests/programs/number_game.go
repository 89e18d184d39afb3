package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
)

func descendsTo(p, q, a, b int) bool {
	if p == 0 {
		return a == 0 && b == q
	}
	return (a == p && b <= q && (q-b)%p == 0) || descendsTo(q%p, p, a, b)
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var cases int
	for fmt.Fscan(in, &cases); cases > 0; cases-- {
		var board, start [3]int
		fmt.Fscan(in, &board[0], &board[1], &board[2], &start[0], &start[1], &start[2])
		sort.Ints(board[:])
		sort.Ints(start[:])
		answer := "No"
		for pair := 0; pair < 3; pair++ {
			follows := descendsTo(board[0]-1, board[1]-1, start[pair/2]-1, start[(pair+3)/2]-1)
			if board == start || follows && board[0]+board[1]-1 == board[2] {
				answer = "Yes"
			}
		}
		fmt.Println(answer)
	}
}
