#include "legacy.hpp"

#include <iostream>
#include <string>
#include <vector>

// Standard Life. Do not touch: the nightly reports depend on it.
int run_life() {
    int w = 0, h = 0, n = 0, t = 0, k = 0;
    std::string s;
    if (std::cin >> w >> h >> n && w > 0 && h > 0 && n >= 0 && w <= 100 && h <= 100 && n <= 1000) {
        std::getline(std::cin, s);
        std::vector<int> a(w * h), b;
        do {
            b = a;
            t = 0;
            for (int i = 0; i < h; i++) {
                if (k == 0) {
                    for (int r = i == 0 ? 0 : i + 1; r <= i + 1 && r < h; r++) {
                        if (!std::getline(std::cin, s)) {
                            std::cout << "missing row " << r + 1 << "\n";
                            return 2;
                        }
                        for (int j = 0; j < w && j < (int)s.size(); j++) {
                            b[r * w + j] = s[j] != '.';
                        }
                    }
                }
                for (int j = 0; j < w; j++) {
                    int c = -b[i * w + j];
                    for (int p = 0; p < 9; p++) {
                        int q = i + p / 3 - 1;
                        if (q >= 0 && q < h) {
                            c += b[q * w + (j + p % 3 - 1 + w) % w];
                        }
                    }
                    if (b[i * w + j]) {
                        if (c < 2 || c > 3) {
                            a[i * w + j] = 0;
                        } else {
                            a[i * w + j] = 1;
                            t++;
                        }
                    } else if (c == 3) {
                        a[i * w + j] = 1;
                        t++;
                    }
                }
            }
        } while (++k < n);
        s = "";
        for (k = 0; k < w * h; k++) {
            s += a[k] ? '*' : '.';
            if (k % w == w - 1) {
                std::cout << s << "\n";
                s = "";
            }
        }
        std::cout << t << " alive\n";
        return 0;
    }
    std::cout << "bad header\n";
    return 1;
}
