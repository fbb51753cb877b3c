/** By title, a weight for each of `featuresOf`. `npm run fit:review` writes this file. */
export const CHANCE_WEIGHTS: Readonly<Record<string, readonly number[]>> = {
  manager: [0.909, -0.218, 0.884, -0.505, 0.623, -1.782, -0.919, 0.777],
  cosmos: [1.27, -0.952, 0.539, 0.185, -0.236, 0.855, -0.731, -0.206],
  business: [0.784, 0.026, 0.078, -0.951, 0.738, 1.427, 0.399, 1.457],
  businessman: [1.148, 0.379, 0.617, -1.724, -0.269, 0.474, -0.059, 1.995],
  empire: [0.596, 1.161, -0.072, -2.022, 1.012, 0.315, 0.396, 1.985],
  'rat-race': [0.571, 0.166, 0, 0.292, -0.207, 0.191, 0.306, -0.678],
}
