// The twin of bigints.st.
/** @type {(x: bigint, unit: bigint) => bigint} */
function arccot(x, unit) {
  let term = unit / x, sum = term;
  for (let n = 3n; term !== 0n; n += 2n) {
    term /= x * x;
    sum = n % 4n === 1n ? sum + term / n : sum - term / n;
  }
  return sum;
}
const pi = 16n * arccot(5n, 10n ** 15000n) - 4n * arccot(239n, 10n ** 15000n);

const modulus = 2n ** 1279n - 1n;
let power = 3n;
for (let i = 0; i < 60000; i++) power = (power * power + 1n) % modulus;

let a = 0n, b = 1n;
for (let i = 0; i < 60000; i++) [a, b] = [b, a + b];

console.log(Number((pi + power) % 1000003n) + [...a.toString()].filter((each) => each === '7').length);
