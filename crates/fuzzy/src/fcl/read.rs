//! Reading an FCL file.

use super::fuzzylite;
use super::rules::Rules;
use super::tokens::{TokenKind, Tokens};
use super::variables::{Declarations, TermCount, VariableBuilder};
use crate::error::{Result, bail};
use crate::shape::Shape;
use crate::system::System;

const BLOCKS: [&str; 6] =
    ["VAR_INPUT", "VAR_OUTPUT", "FUZZIFY", "DEFUZZIFY", "RULEBLOCK", "END_FUNCTION_BLOCK"];

pub fn read(text: &str) -> Result<System> {
    let mut tokens = Tokens::new(text);
    tokens.is_fuzzylite = fuzzylite::is_export(text);
    function_block(&mut tokens).map_err(|error| error.at(tokens.line))
}

fn function_block(tokens: &mut Tokens) -> Result<System> {
    let is_at_block = |tokens: &Tokens| BLOCKS.iter().any(|it| tokens.next.is(it));
    // A title may come first, with no comment marks.
    while !tokens.next.is("FUNCTION_BLOCK")
        && !is_at_block(tokens)
        && !["", "(*", "/*"].contains(&tokens.next.text)
    {
        tokens.take();
    }
    tokens.expect("FUNCTION_BLOCK")?;
    let name = tokens.title(is_at_block).map(|it| it.name()).unwrap_or_default();

    let (mut inputs, mut outputs) = (Declarations::default(), Declarations::default());
    let (mut rules, mut count) = (Rules::default(), TermCount::default());
    while !tokens.eat("END_FUNCTION_BLOCK") {
        if tokens.eat("VAR_INPUT") {
            inputs.declare(tokens)?;
        } else if tokens.eat("VAR_OUTPUT") {
            outputs.declare(tokens)?;
        } else if tokens.eat("FUZZIFY") {
            let input = inputs.scope.find("input", tokens.name("an input")?)?;
            inputs.builders[input].define(tokens, false, &inputs.scope, &mut count)?;
        } else if tokens.eat("DEFUZZIFY") {
            let output = outputs.scope.find("output", tokens.name("an output")?)?;
            outputs.builders[output].define(tokens, true, &inputs.scope, &mut count)?;
        } else if tokens.eat("RULEBLOCK") {
            rules.read_block(tokens, &inputs, &mut outputs)?;
        } else {
            return Err(tokens.unexpected(&format!("one of {}", BLOCKS.join(", "))));
        }
    }
    if inputs.builders.is_empty() || outputs.builders.is_empty() {
        bail!("a function block needs an input and an output");
    }

    let mut warnings = Vec::new();
    if let [line, others @ ..] = &rules.unbracketed[..] {
        let more =
            if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
        warnings.push(format!(
            "line {line}{more}: AND and OR are mixed without brackets; AND binds tighter here, \
             but jFuzzyLogic goes from left to right"
        ));
    }
    tokens.eat(";");
    if tokens.next.is("FUNCTION_BLOCK") {
        warnings.push(format!("line {}: only the first function block is read", tokens.next.line));
    } else if tokens.next.kind != TokenKind::End {
        return Err(tokens.unexpected("the end of the file"));
    }
    let method = |builder: &VariableBuilder| builder.method(tokens.is_fuzzylite);
    count.check(inputs.builders.len())?;
    let mut system = System {
        name,
        methods: outputs.builders.iter().map(method).collect::<Result<_>>()?,
        inputs: inputs.finish()?,
        outputs: outputs.finish()?,
        rules: rules.all.into(),
        warnings,
    };
    // An input may have been declared below a FUNCTION.
    for term in system.outputs.iter_mut().flat_map(|output| &mut output.terms) {
        if let Shape::Linear(factors, _) = &mut term.shape {
            factors.resize(system.inputs.len(), 0.0);
        }
    }
    Ok(system)
}
