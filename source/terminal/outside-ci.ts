// Import this before Ink, which draws nothing if either is set when it loads.
delete process.env.CI;
delete process.env.CONTINUOUS_INTEGRATION;
