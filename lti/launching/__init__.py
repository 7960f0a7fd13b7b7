"""A launch, step by step: `login` sends the browser to the LMS, `binding` proves that the same browser came back,
`verification` checks the LMS's signed message, and `admission` stores what it says."""
