/* The quickest of workers: it counts the ones of each genome. Build it with: cc -O2 ones.c -o ones */
#include <stdio.h>

int main(void) {
    long ones = 0;
    for (int letter = getchar(); letter != EOF; letter = getchar()) {
        ones += letter == '1';
        if (letter != '\n') continue;
        printf("score %ld\n", ones);
        fflush(stdout);
        ones = 0;
    }
    return 0;
}
